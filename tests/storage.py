"""The template's tables and bucket, on whichever moto boto3 is pointed at."""

from finsense.store import aws
from finsense.store.table import CACHE, CHATS, EVENTS, FILES, TRACES
from finsense_local.paths import read_yaml

TABLES = (CHATS, EVENTS, TRACES, FILES, CACHE)
VARIABLES = {table.variable: table.variable.lower() for table in TABLES} | {
    "FINSENSE_BUCKET": "bucket"
}

_TEMPLATE = read_yaml("template.yaml")
_SHAPE = ("AttributeDefinitions", "BillingMode", "KeySchema", "LocalSecondaryIndexes")


def create_storage():
    """VARIABLES must be in the environment."""
    aws.s3().create_bucket(Bucket=aws.bucket())
    for table in TABLES:
        resource = _TEMPLATE["Globals"]["Function"]["Environment"]["Variables"][table.variable][
            "Ref"
        ]
        properties = _TEMPLATE["Resources"][resource]["Properties"]
        shape = {name: properties[name] for name in _SHAPE if name in properties}
        aws.dynamodb().create_table(TableName=table.name, **shape)
