import secrets

from pydantic import Field, create_model
from pyscript import document, when, window

FIELDS = {"tn": (int, Field(10, ge=1)), "name": (str, ""), "dice": (list[int], []), "on": (bool, False)}
models = [create_model(f"M{number}", **FIELDS) for number in range(40)]


@when("click", "button")
def roll(_):
    test = models[0](dice=[secrets.randbelow(20) + 1 for _ in range(5)])
    document.querySelector("#result").textContent = str(sum(face <= test.tn for face in test.dice))
    window.location.hash = "#/?dice=" + ",".join(map(str, test.dice))


document.documentElement.dataset.engine = "ready"
