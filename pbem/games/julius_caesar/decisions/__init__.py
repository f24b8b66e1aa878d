"""Each decision with its options, check, effect, orders, wording and standing answer."""

from pbem.api import import_all

# Each module registers its steps as it is imported.
import_all(__name__)
