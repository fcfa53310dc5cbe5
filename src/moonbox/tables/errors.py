"""Why a table says no."""

from moonbox.engine.errors import Refusal


class BadRequest(Refusal):
    code = "bad_request"


class NoKey(Refusal):
    code = "no_key"


class WrongKey(Refusal):
    code = "wrong_key"


class NoSuchTable(Refusal):
    code = "no_such_table"


class NoSuchCampaign(Refusal):
    code = "no_such_campaign"


class DecisionPassed(Refusal):
    code = "decision_passed"


class SeatTaken(Refusal):
    code = "seat_taken"


class NotOver(Refusal):
    code = "not_over"


class NotNow(Refusal):
    code = "not_now"


class TooLarge(Refusal):
    code = "too_large"


class TooMany(Refusal):
    code = "too_many"


class DamagedTable(Refusal):
    code = "damaged_table"


class NotSaved(Refusal):
    code = "not_saved"


class BadFolder(Refusal):
    """The data folder or its database can't be used."""

    code = "bad_folder"
