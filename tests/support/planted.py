"""A text to write where it must not stay, and a search for it."""

PLANTED = "Zebedee"


async def tables_with(sql, text=PLANTED):
    """Searches a dump of every table."""
    found = []
    for (table,) in await sql.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        dump = bytearray()

        async def collect(data, dump=dump):
            dump += data

        await sql.copy_from_query(f"SELECT * FROM {table}", output=collect)
        found += [table] if text.encode() in dump or text.encode().hex().encode() in dump else []
    return sorted(found)
