"""Opens a saved record without knowing its kind beforehand."""

from pyrules.campaign import Campaign, Record
from pyrules.registry import load
from pyrules_web.registry import RECORDS


def opened(campaign: Campaign, record_id: str) -> Record | None:
    saved = campaign.saved.get(record_id)
    return campaign.find(load(RECORDS[saved.kind]), record_id) if saved and saved.kind in RECORDS else None


def name_of(record: Record) -> str:
    return str(getattr(record, "name", "")) or record.kind.replace("-", " ").capitalize()
