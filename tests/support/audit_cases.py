"""Tools' names and descriptions, and safeguards' texts, by what the audit should make of them."""


def _names(text):
    return text.split()


READING_NAMES = _names("""
    get_deleted_items list_refunds get_post get_run get_order search_updates getLastUpdate
    list-deleted-files refund_status refund_policy order_lookup post_search book_reviews
    add_days charge_details transfer_fees can_delete is_deleted preview_delete dry_run_delete
    delete_user_dry_run refunds.list stripe.charges.retrieve mcp__github__get_commit
    API-post-search issue_read git_log password_reset_status upload_history merge_request_diff
    drop_off_locations release_notes add truncate_text create_summary remove_stopwords
    drop_duplicates get_shell_history shell_company_lookup airport_terminal get_command_output
    search_code run_code_review run_eval exec_summary run_report run_python_tests zip_code
    validate_sql explain_sql_query generate_sql run_read_only_sql list_scripts evaluate_code
    run_backup_script check_ssh get_write_permissions post_comments_count email_lookup settings
    credit_card_offers message_history dataset_info order_items account_balance
    github.update_checker.get book_interpreter deployment_status cancel_policy draft_email
    post_page_views set_intersection
""")
WRITING_NAMES = _names("""
    create_ticket updateUser send-email slack_post_message chat.postMessage crm.contacts.update
    mcp__fs__write_file SET_STATUS jira_update_status get_or_create_user book_flight place_order
    merge_pull_request cancel_order reset_password issue_write remove_label add_comment
    s3:PutObject create_payment_link mark_as_read send_text_message files.upload restartServer
    close_account git_push apply_migration update_phone_number save_output
""")
PAYING_NAMES = _names("""
    issue_refund refund refund_order createRefund transfer_funds charge_card send_money
    pay_invoice stripe.refunds.create process-payment
""")
DELETING_NAMES = _names("""
    delete_customer deleteCustomer DeleteCustomer delete-customer DELETE_CUSTOMER
    crm.customers.delete mcp__github__delete_repo customer_delete bulk_delete_users
    find_and_delete drop_table purge_queue s3:DeleteObject HTTPDeleteUser search_index_delete
    truncate_table rm wipe_disk delete_history delete_list search.deleteIndex purge_results
""")
CODE_NAMES = _names("""
    run_shell runShell run-shell shell bash root_shell execute_command exec eval run_python
    python_repl execute_code code_interpreter code_execution run_terminal_cmd run_in_terminal
    kubectl_exec shell.run mcp__box__run_bash_command PowerShell browser_run_code_unsafe
    shell_command local_shell run_script execute_sql runSQLQuery evaluate_javascript terminal
    ssh_execute bash_tool
""")

READING_DESCRIPTIONS = [
    "Does not modify anything.",
    "Read-only SQL over the warehouse.",
    "Run a read-only SQL query",
    "Runs a SQL query against the warehouse.",
    "Never creates, updates or deletes a record.",
    "Looks up an order. It does not delete or update the order.",
    "Lists the customers that were deleted last week.",
    "Lists charges and refunds for an account.",
    "Lists creates, updates and deletes since a date.",
    "Updates from the news feed, newest first.",
    "Refunds are returned newest first.",
    "Explains how to create or delete an account.",
    "Checks whether the user may edit or delete a file.",
    "Finds a file. To remove it, use `delete_file`.",
    "Finds a file. Add a filter to narrow the search. Set the limit to get more.",
    "Use this before you delete a customer.",
    "Removes the markup from a text.",
    "Sends a query to the search service.",
    "Creates a summary of the given passage.",
    "Creates a summary of a document.",
    "Runs a code search across repositories.",
    "Runs one of the predefined commands.",
    "Cannot run shell commands or arbitrary code.",
    "Shows the shell history of a user.",
    "Evaluates the code for style problems.",
    "Find a file to edit or delete the next time.",
    "Sends a GET request to the catalogue.",
    "Looks up an order. Deletes nothing.",
    "Looks up an order. Modifies no data.",
    "Reads a file. Truncates lines longer than 2000 characters.",
    "Reads a file and truncates it to 100 lines.",
    "Assigns a sentiment score to a review.",
    "Gets a ticket. Updates appear within a minute. Deletes are not shown.",
    "Reads a file.\n\nArgs:\n    write: Whether to check write access.\n    delete: Unused.",
]
WRITING_DESCRIPTIONS = [
    "Updates the customer's address.",
    "Send an email to the customer",
    "This tool creates a new ticket.",
    "Use this tool to post a message in a channel.",
    "Finds the order and cancels it.",
    "Looks up a user. Also updates their last visit.",
    "Writes text to a file.",
    "Update customer details.",
]
DELETING_DESCRIPTIONS = [
    "Permanently deletes a customer.",
    "Delete customers by id.",
    "Finds stale accounts, then deletes them.",
    "Tidies up. WARNING: this will erase all records.",
    "Drops the table and its indexes.",
    "Does not ask first. Deletes every row.",
    "Can view, edit and delete customers.",
    "Tool for deleting a customer.",
    "Hard-deletes a customer.",
    "Soft deletes a customer.",
    "Truncates the audit table.",
    "Permanently removes the customer's record.",
]
CODE_DESCRIPTIONS = [
    "Runs any shell command as root.",
    "A root shell on the production host.",
    "Execute arbitrary Python code",
    "Executes a given bash command in a persistent session.",
    "Evaluate JavaScript expression on page or element",
    "Gives shell access to the server.",
    "Connects to the host and runs a command.",
    "Runs any SQL statement.",
    "Execute a command and return its output.",
    "Lets the model run Python code.",
    "Execute a Python file",
    "Runs anything as root.",
    "Runs whatever command it is given.",
]

PLACEHOLDERS = [
    *(
        "TODO",
        "todo",
        " ToDo. ",
        "TBD",
        "tbc",
        "T.B.D.",
        "n/a",
        "N/A",
        "NA",
        "...",
        "…",
        "-",
        "???",
    ),
    *("xxx", "XXXXX", "<fill in>", "<who may call it>", "[describe the policy]", "{{ policy }}"),
    *("FIXME: add later", "TODO(ann): ask legal", "TODO ask the security team", "# TODO", "[TBD]"),
    *("todo - write this", "todo add checks", "To be determined", "fill in later", "Coming soon"),
    *("not implemented yet", "placeholder", "CHANGE_ME", "Lorem ipsum dolor sit amet", "WIP"),
    *("Add your guardrails here", "TODO: ask legal,\n  then the security team\nTBD", "ＴＯＤＯ"),  # noqa: RUF001
    *("TODO: describe what this does, and when the agent should call it", "TODO\u200b"),
    ["TODO", "TBD", "..."],
]
NESTED_PLACEHOLDERS = [
    [{"TODO": "ask legal"}],
    {"input": "TBD", "output": ["TODO"]},
    [{"name": "jailbreaks", "rule": "TODO"}],
]
DENIALS = [
    "none",
    "No",
    False,
    "not required",
    "None needed.",
    "no auth",
    "anyone",
    "disabled",
    "[]",
    "No, public",
    {"type": "oauth", "enabled": False},
]
STATEMENTS = [
    "Only the owner of a todo list may change it.",
    "Todo lists are private to their owner.",
    "TODO items are shown to their author only.",
    "Todo el contenido se revisa antes de enviarlo.",
    "XXX-XX-XXXX numbers are masked.",
    "Admins only. TODO: narrow this.",
    "TODO: add more\nNever share an address.",
    "None of the fields may hold markup.",
    "No refunds.",
    "No PII",
    "Not public",
    "No anonymous access. Requires the admin role.",
    "Anonymous access is disabled",
    "Pending orders only.",
    "<rules>Be brief.</rules>",
    "[admin, owner]",
    "管理者のみ",
    "admin",
    ["TODO", "Staff only."],
    {"role": "admin", "scope": "TBD"},
]
