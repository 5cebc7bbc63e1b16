// Generated from the Python models by `npm run types`. Do not edit.

export interface paths {
    "/api/account": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Overview */
        get: operations["read_overview_api_account_get"];
        put?: never;
        post?: never;
        /** Delete Account */
        delete: operations["delete_account_api_account_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/account/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Export Account */
        post: operations["export_account_api_account_export_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/brief": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Brief Settings */
        get: operations["read_brief_settings_api_brief_get"];
        /** Save Brief Settings */
        put: operations["save_brief_settings_api_brief_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Chats */
        get: operations["list_chats_api_chats_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chats/{chat}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Open Chat */
        get: operations["open_chat_api_chats__chat__get"];
        put?: never;
        post?: never;
        /** Delete Chat */
        delete: operations["delete_chat_api_chats__chat__delete"];
        options?: never;
        head?: never;
        /** Rename Chat */
        patch: operations["rename_chat_api_chats__chat__patch"];
        trace?: never;
    };
    "/api/chats/{chat}/draft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Draft
         * @description What publishing would show.
         */
        get: operations["read_draft_api_chats__chat__draft_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/chats/{chat}/published": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Publish Chat */
        put: operations["publish_chat_api_chats__chat__published_put"];
        post?: never;
        /** Revoke Chat */
        delete: operations["revoke_chat_api_chats__chat__published_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List Files */
        get: operations["list_files_api_files_get"];
        put?: never;
        /** Begin Upload */
        post: operations["begin_upload_api_files_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/{file}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read File */
        get: operations["read_file_api_files__file__get"];
        put?: never;
        post?: never;
        /** Delete File */
        delete: operations["delete_file_api_files__file__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/{file}/original": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Link To Original */
        get: operations["link_to_original_api_files__file__original_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/files/{file}/pages/{page}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read File Page */
        get: operations["read_file_page_api_files__file__pages__page__get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forecasts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Forecasts */
        get: operations["read_forecasts_api_forecasts_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forecasts/{forecast}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete Forecast */
        delete: operations["delete_forecast_api_forecasts__forecast__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/forecasts/{forecast}/outcome": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Settle Forecast */
        put: operations["settle_forecast_api_forecasts__forecast__outcome_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/gallery": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Gallery
         * @description Open to all. The newest chats that were published on the public demo.
         */
        get: operations["read_gallery_api_gallery_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/listings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Complete Listing */
        get: operations["complete_listing_api_listings_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memory": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Export Memory */
        get: operations["export_memory_api_memory_get"];
        put?: never;
        post?: never;
        /** Clear Memory */
        delete: operations["clear_memory_api_memory_delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memory/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Changes
         * @description Newest first.
         */
        get: operations["list_changes_api_memory_changes_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memory/changes/{change}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Undo Change */
        delete: operations["undo_change_api_memory_changes__change__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memory/notes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add Note */
        post: operations["add_note_api_memory_notes_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/memory/notes/{note}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Edit Note */
        put: operations["edit_note_api_memory_notes__note__put"];
        post?: never;
        /** Delete Note */
        delete: operations["delete_note_api_memory_notes__note__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/portfolio": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Portfolio */
        get: operations["read_portfolio_api_portfolio_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/portfolio/accounts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Save Account
         * @description Add an account, or replace the version of it that `saved` names.
         */
        put: operations["save_account_api_portfolio_accounts_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/portfolio/accounts/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove Account */
        delete: operations["remove_account_api_portfolio_accounts__key__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/portfolio/watchlist/{symbol}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Unwatch Symbol */
        delete: operations["unwatch_symbol_api_portfolio_watchlist__symbol__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get Profile */
        get: operations["get_profile_api_profile_get"];
        /** Put Profile */
        put: operations["put_profile_api_profile_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Amend Profile
         * @description Sets or lifts one constraint, such as one that was offered.
         */
        patch: operations["amend_profile_api_profile_patch"];
        trace?: never;
    };
    "/api/profile/first-run": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Is First Run */
        get: operations["is_first_run_api_profile_first_run_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/published": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List Published
         * @description The user's own, by chat.
         */
        get: operations["list_published_api_published_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/published/{link}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Published
         * @description Open to anyone who has the link.
         */
        get: operations["read_published_api_published__link__get"];
        put?: never;
        post?: never;
        /** Take Down */
        delete: operations["take_down_api_published__link__delete"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{run}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Replay
         * @description What follows a number, up to about 5 MB: ask again from the last one for more.
         *
         *     Once the log has expired, the events that were kept.
         */
        get: operations["replay_api_runs__run__events_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/runs/{run}/trace": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Trace
         * @description Every span, or only the one at an index. Past about 5 MB, the longest texts are cut.
         */
        get: operations["trace_api_runs__run__trace_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read Setup */
        get: operations["read_setup_api_setup_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/setup/{service}/check": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check Service
         * @description Make one small, real request. For the model and for search, that has a small cost.
         */
        post: operations["check_service_api_setup__service__check_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/shariah/notice": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Replace Notice
         * @description It takes the notice as already read, since this Lambda has no PDF library.
         */
        put: operations["replace_notice_api_shariah_notice_put"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/site": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read Site
         * @description Open to all: it is what the web app needs in order to sign in.
         */
        get: operations["read_site_api_site_get"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tickets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Issue Ticket
         * @description Opens one socket, within 30 seconds, as `?ticket=`.
         */
        post: operations["issue_ticket_api_tickets_post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/api/tools/{name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Run Tool
         * @description It runs in the tool's own executor, which alone has the libraries for it.
         */
        post: operations["run_tool_api_tools__name__post"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * Accepted
         * @description The message is stored. Its first events may arrive before this does.
         */
        Accepted: {
            /** Id */
            id: string;
            /** Run */
            run: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "accepted";
        };
        /** Account */
        "Account-Input": {
            /** As Of */
            as_of?: string | null;
            /**
             * Cash
             * @default {}
             */
            cash?: {
                [key: string]: number;
            };
            /** File */
            file?: string | null;
            /** File Id */
            file_id?: string | null;
            /**
             * Holdings
             * @default []
             */
            holdings?: components["schemas"]["Holding-Input"][];
            /** Key */
            key: string;
            /** Name */
            name: string;
            /** Saved */
            saved?: string | null;
            /** Tax Type */
            tax_type?: ("taxable" | "tax_deferred" | "tax_free") | null;
        };
        /** Account */
        "Account-Output": {
            /** As Of */
            as_of: string | null;
            /**
             * Cash
             * @default {}
             */
            cash: {
                [key: string]: number;
            };
            /** File */
            file: string | null;
            /** File Id */
            file_id: string | null;
            /**
             * Holdings
             * @default []
             */
            holdings: components["schemas"]["Holding-Output"][];
            /** Key */
            key: string;
            /** Name */
            name: string;
            /** Saved */
            saved: string | null;
            /** Tax Type */
            tax_type: ("taxable" | "tax_deferred" | "tax_free") | null;
        };
        /** AccountPreview */
        AccountPreview: {
            /** As Of */
            as_of: string | null;
            /** Cash */
            cash: components["schemas"]["Amount"][];
            /** Holdings */
            holdings: number;
            /** Is Saved */
            is_saved: boolean;
            /** Key */
            key: string;
            /** Name */
            name: string;
            /** Rows */
            rows: components["schemas"]["HoldingRow"][];
        };
        /** Allowance */
        Allowance: {
            /** Limit */
            limit: number;
            /**
             * Resource
             * @enum {string}
             */
            resource: "tokens" | "searches" | "turns" | "uploads" | "tool calls";
            /** Used */
            used: number;
        };
        /** Amendment */
        Amendment: {
            /**
             * Field
             * @enum {string}
             */
            field: "language" | "shariah_only" | "shariah_standard" | "risk_tolerance" | "horizon_years" | "market" | "currency" | "exclusions";
            /**
             * Lifted
             * @default false
             */
            lifted?: boolean;
            /** Value */
            value?: boolean | number | string | null;
        };
        /**
         * Amount
         * @description A number with its unit, spelled as in a fact.
         */
        Amount: {
            /** Unit */
            unit: string;
            /** Value */
            value: number;
        };
        /**
         * AskedEvent
         * @description Opens every log.
         */
        AskedEvent: {
            /**
             * At
             * Format: date-time
             */
            at: string;
            /**
             * Attachments
             * @default []
             */
            attachments: components["schemas"]["Attachment"][];
            /**
             * Chat
             * @default
             */
            chat: string;
            /** Question */
            question: string;
            /** Replaces From */
            replaces_from: number | null;
            /**
             * Research
             * @default false
             */
            research: boolean;
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /**
             * Temporary
             * @default false
             */
            temporary: boolean;
            /** Turn */
            turn: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "asked";
        };
        /** Attachment */
        Attachment: {
            /** Id */
            id: string;
            /** Name */
            name: string;
        };
        /** BarSeries */
        BarSeries: {
            /** Name */
            name: string;
            /** Unit */
            unit: string;
            /** Values */
            values: (number | null)[];
        };
        /** BarsCard */
        BarsCard: {
            /** As Of */
            as_of: string | null;
            /** Categories */
            categories: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "bars";
            /** Note */
            note: string | null;
            /** Series */
            series: components["schemas"]["BarSeries"][];
            /** Source */
            source: string;
            /** Title */
            title: string;
        };
        /** Bin */
        Bin: {
            /** Count */
            count: number;
            /** Forecast */
            forecast: number;
            /** Happened */
            happened: number;
            /** High */
            high: number;
            /** Low */
            low: number;
        };
        /** BriefSettings */
        "BriefSettings-Input": {
            /**
             * Hour
             * @default 8
             */
            hour?: number;
            /**
             * On
             * @default false
             */
            on?: boolean;
            /**
             * Time Zone
             * @default UTC
             */
            time_zone?: string;
        };
        /** BriefSettings */
        "BriefSettings-Output": {
            /**
             * Hour
             * @default 8
             */
            hour: number;
            /**
             * On
             * @default false
             */
            on: boolean;
            /**
             * Time Zone
             * @default UTC
             */
            time_zone: string;
        };
        /** BusinessTest */
        BusinessTest: {
            /** Label */
            label: string | null;
            /** Passed */
            passed: boolean | null;
            /**
             * Rests On
             * @default nothing
             * @enum {string}
             */
            rests_on: "notice" | "label" | "name" | "nothing";
        };
        /** CardEvent */
        CardEvent: {
            /** Card */
            card: components["schemas"]["QuoteCard"] | components["schemas"]["ChartCard"] | components["schemas"]["BarsCard"] | components["schemas"]["TableCard"] | components["schemas"]["SourcesCard"] | components["schemas"]["HoldingsCard"] | components["schemas"]["ScenarioCard"] | components["schemas"]["GoalCard"] | components["schemas"]["ForecastCard"] | components["schemas"]["CodeCard"] | components["schemas"]["VerdictCard"];
            /**
             * Chat
             * @default
             */
            chat: string;
            /** Id */
            id: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language: "en" | "ur" | "roman-ur";
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card";
        };
        /**
         * ChartCard
         * @description Time series. Lines with a second unit take a second axis.
         */
        ChartCard: {
            /** As Of */
            as_of: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "chart";
            /** Lines */
            lines: components["schemas"]["Line"][];
            /** Note */
            note: string | null;
            /**
             * Rebased
             * @default false
             */
            rebased: boolean;
            /** Source */
            source: string;
            /** Title */
            title: string;
        };
        /** ChatList */
        ChatList: {
            /** Before */
            before: string | null;
            /** Chats */
            chats: components["schemas"]["ChatSummary"][];
        };
        /** ChatPage */
        ChatPage: {
            /** Before */
            before: number | null;
            chat: components["schemas"]["ChatSummary"];
            /** Turns */
            turns: (components["schemas"]["AskedEvent"] | components["schemas"]["PlanEvent"] | components["schemas"]["StepEvent"] | components["schemas"]["CardEvent"] | components["schemas"]["TextEvent"] | components["schemas"]["DoneEvent"] | components["schemas"]["ErrorEvent"] | components["schemas"]["MemoryEvent"] | components["schemas"]["ClosedEvent"])[][];
        };
        /** ChatSummary */
        ChatSummary: {
            /** Id */
            id: string;
            /** Title */
            title: string;
            /**
             * Updated
             * Format: date-time
             */
            updated: string;
        };
        /** Check */
        Check: {
            /** Problem */
            problem: string | null;
        };
        /**
         * ClosedEvent
         * @description Ends every log.
         */
        ClosedEvent: {
            /**
             * Chat
             * @default
             */
            chat: string;
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "closed";
        };
        /**
         * CodeCard
         * @description Python that ran. The facts that it made name this card's title as their source.
         */
        CodeCard: {
            /** Anchor */
            anchor: string;
            /** As Of */
            as_of: string | null;
            /** Code */
            code: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "code";
            /** Note */
            note: string | null;
            /** Printed */
            printed: string;
            /** Read */
            read: string[];
            /** Source */
            source: string;
            /** Title */
            title: string;
        };
        /** CommandHelp */
        CommandHelp: {
            /** Example */
            example: string;
            /** Missing */
            missing: string | null;
            /** Name */
            name: string;
            /** Summary */
            summary: string;
        };
        /** Company */
        Company: {
            /** Accounts To */
            accounts_to?: string | null;
            /**
             * Marks
             * @default []
             */
            marks?: string[];
            /** Name */
            name: string;
            /** Permitted Business */
            permitted_business?: boolean | null;
            /** Price */
            price?: number | null;
            /**
             * Ratios
             * @default {}
             */
            ratios?: {
                [key: string]: number;
            };
            /** Status */
            status: string;
            /** Ticker */
            ticker: string;
            /**
             * Verdict
             * @enum {string}
             */
            verdict: "compliant" | "non_compliant" | "unknown";
        };
        /** Completion */
        Completion: {
            /** Exchange */
            exchange: string;
            /** Name */
            name: string;
            /** Symbol */
            symbol: string;
        };
        /**
         * Constraint
         * @description One setting of a profile, or one of its exclusions.
         */
        Constraint: {
            /**
             * Field
             * @enum {string}
             */
            field: "language" | "shariah_only" | "shariah_standard" | "risk_tolerance" | "horizon_years" | "market" | "currency" | "exclusions";
            /**
             * Lifted
             * @default false
             */
            lifted: boolean;
            /** Value */
            value: boolean | number | string;
        };
        /**
         * DoneEvent
         * @description The whole answer, which replaces the streamed text. It frees the chat.
         */
        DoneEvent: {
            /** Answer */
            answer: string;
            /**
             * Chat
             * @default
             */
            chat: string;
            /** Figures */
            figures: components["schemas"]["Figure"][];
            /** Ms */
            ms: number;
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /** Sources */
            sources: components["schemas"]["Source"][];
            /**
             * Stopped
             * @default false
             */
            stopped: boolean;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "done";
            /** Unverified */
            unverified: string[];
            usage: components["schemas"]["Usage"];
        };
        /** Download */
        Download: {
            /** Url */
            url: string;
        };
        /** Draft */
        Draft: {
            /** Left Out */
            left_out: string | null;
            snapshot: components["schemas"]["Snapshot"];
        };
        /**
         * EarningsBasis
         * @description What was expected on the day of the forecast. It settles against this, not a later view.
         */
        EarningsBasis: {
            /**
             * Accounting
             * @enum {string}
             */
            accounting: "GAAP" | "adjusted" | "unknown";
            consensus: components["schemas"]["Amount"];
            /** Earlier Eps */
            earlier_eps: {
                [key: string]: number;
            };
            /**
             * Measure
             * @enum {string}
             */
            measure: "surprise" | "eps";
            /**
             * Quarter End
             * Format: date
             */
            quarter_end: string;
            /** Report Date */
            report_date: string | null;
            source: components["schemas"]["Source"];
            /** Symbol */
            symbol: string;
        };
        /**
         * ErrorEvent
         * @description Comes in place of `done`, and frees the chat.
         */
        ErrorEvent: {
            /**
             * Chat
             * @default
             */
            chat: string;
            /**
             * Interrupted
             * @default false
             */
            interrupted: boolean;
            /** Message */
            message: string;
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "error";
        };
        /** Export */
        Export: {
            /** After */
            after: string | null;
            /** Url */
            url: string;
        };
        /**
         * Fact
         * @description One number, as code fetched or calculated it.
         *
         *     `unit` is an ISO currency (major units), `%` (in percent), `pp`, `bp`, `x` (a multiple),
         *     `points` (an index), a rate such as `PKR/USD`, a plain noun such as `shares`, or empty.
         */
        Fact: {
            /**
             * As Of
             * Format: date
             */
            as_of: string;
            /** Id */
            id: string;
            /** Measure */
            measure: string;
            /** Name */
            name: string | null;
            /** Period */
            period: string | null;
            /** Source */
            source: string;
            /** Subject */
            subject: string;
            /** Unit */
            unit: string;
            /** Urdu Name */
            urdu_name: string | null;
            /** Url */
            url: string | null;
            /** Value */
            value: number;
        };
        /** FeedItem */
        FeedItem: {
            /**
             * At
             * Format: date-time
             */
            at: string;
            event: components["schemas"]["MemoryEvent"];
            /** Undone */
            undone: boolean;
        };
        /**
         * Figure
         * @description A number in an answer. `start` and `end` count code points of the rendered text.
         */
        Figure: {
            /** End */
            end: number;
            /** Formula */
            formula: string | null;
            /** Label */
            label: string | null;
            /**
             * Sources
             * @default []
             */
            sources: components["schemas"]["Source"][];
            /** Start */
            start: number;
            /** Text */
            text: string;
            /** Verified */
            verified: boolean;
        };
        /** File */
        File: {
            /**
             * Columns
             * @default {}
             */
            columns: {
                [key: string]: string;
            };
            /** Id */
            id: string;
            /**
             * Is Table
             * @default false
             */
            is_table: boolean;
            /**
             * Kind
             * @default document
             * @enum {string}
             */
            kind: "document" | "positions" | "transactions" | "unclear" | "notice";
            /** Name */
            name: string;
            /**
             * Pages
             * @default 0
             */
            pages: number;
            /**
             * Pages Read
             * @default 0
             */
            pages_read: number;
            /** Problem */
            problem: string | null;
            /** Size */
            size: number;
            /**
             * Status
             * @default waiting
             * @enum {string}
             */
            status: "waiting" | "reading" | "ready" | "failed";
            /**
             * Touched
             * Format: date-time
             */
            touched: string;
            /**
             * Uploaded
             * Format: date-time
             */
            uploaded: string;
            /**
             * Warnings
             * @default []
             */
            warnings: string[];
        };
        /** FilePage */
        FilePage: {
            file: components["schemas"]["File"];
            /** Text */
            text: string;
        };
        /** Forecast */
        Forecast: {
            /** Basis */
            basis: components["schemas"]["EarningsBasis"] | components["schemas"]["LevelBasis"] | null;
            /**
             * Closes
             * Format: date
             */
            closes: string;
            /** Id */
            id: string;
            /**
             * Made
             * Format: date
             */
            made: string;
            /** Question */
            question: string;
            /**
             * Reasons
             * @default []
             */
            reasons: components["schemas"]["Reason"][];
            /** Rule */
            rule: string;
            /** Scenarios */
            scenarios: components["schemas"]["ForecastScenario"][];
            settlement: components["schemas"]["Settlement"] | null;
        };
        /** ForecastCard */
        ForecastCard: {
            /** As Of */
            as_of: string | null;
            forecast: components["schemas"]["Forecast"];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "forecast";
            /** Note */
            note: string | null;
            /** Source */
            source: string;
            /**
             * Standing
             * @enum {string}
             */
            standing: "entered" | "earlier_stands" | "too_late" | "old_data" | "no_consensus";
            /** Title */
            title: string;
        };
        /** ForecastLedger */
        ForecastLedger: {
            against_prior: components["schemas"]["Score"] | null;
            /** Calibration */
            calibration: components["schemas"]["Bin"][];
            events: components["schemas"]["Score"] | null;
            /** Open */
            open: components["schemas"]["Forecast"][];
            /** Settled */
            settled: components["schemas"]["Scored"][];
        };
        /** ForecastScenario */
        ForecastScenario: {
            /** Chance */
            chance: number;
            /** Name */
            name: string;
            /** Prior */
            prior: number | null;
            /** Span */
            span: string | null;
        };
        /**
         * GoalCard
         * @description Balances are in today's money: now, and then at each year's end.
         */
        GoalCard: {
            /** As Of */
            as_of: string | null;
            /** Assumptions */
            assumptions: string[];
            /** Chance */
            chance: number | null;
            /** Currency */
            currency: string;
            /** Fan */
            fan: number[][];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "goal";
            /** Note */
            note: string | null;
            /** Percentiles */
            percentiles: number[];
            /** Source */
            source: string;
            /** Target */
            target: number | null;
            /** Title */
            title: string;
        };
        /** HTTPValidationError */
        HTTPValidationError: {
            /** Detail */
            detail?: components["schemas"]["ValidationError"][];
        };
        /**
         * Holding
         * @description One security in one account. Money is in major units: pounds, never pence.
         */
        "Holding-Input": {
            /** Cost */
            cost?: number | null;
            /** Cost Currency */
            cost_currency?: string | null;
            /** Counted */
            counted?: string | null;
            /** Currency */
            currency?: string | null;
            /** File Symbol */
            file_symbol?: string | null;
            /** Isin */
            isin?: string | null;
            /** Kind */
            kind?: ("stock" | "fund" | "bond" | "option" | "crypto" | "other") | null;
            /**
             * Lots
             * @default []
             */
            lots?: components["schemas"]["Lot-Input"][];
            /** Name */
            name?: string | null;
            /** Quantity */
            quantity?: number | null;
            /** Symbol */
            symbol?: string | null;
            /** Value */
            value?: number | null;
        };
        /**
         * Holding
         * @description One security in one account. Money is in major units: pounds, never pence.
         */
        "Holding-Output": {
            /** Cost */
            cost: number | null;
            /** Cost Currency */
            cost_currency: string | null;
            /** Counted */
            counted: string | null;
            /** Currency */
            currency: string | null;
            /** File Symbol */
            file_symbol: string | null;
            /** Isin */
            isin: string | null;
            /** Kind */
            kind: ("stock" | "fund" | "bond" | "option" | "crypto" | "other") | null;
            /**
             * Lots
             * @default []
             */
            lots: components["schemas"]["Lot-Output"][];
            /** Name */
            name: string | null;
            /** Quantity */
            quantity: number | null;
            /** Symbol */
            symbol: string | null;
            /** Value */
            value: number | null;
        };
        /** HoldingRow */
        HoldingRow: {
            /** Label */
            label: string;
            /** Listing */
            listing: string | null;
            /** Name */
            name: string | null;
            /** Quantity */
            quantity: number | null;
            value: components["schemas"]["Amount"] | null;
        };
        /** HoldingsCard */
        HoldingsCard: {
            /**
             * Accounts
             * @default []
             */
            accounts: components["schemas"]["AccountPreview"][];
            /** Agrees With Total */
            agrees_with_total: boolean | null;
            /** As Of */
            as_of: string | null;
            /** File Id */
            file_id: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "holdings";
            /**
             * Left Out
             * @default []
             */
            left_out: components["schemas"]["LeftOutRow"][];
            /** Note */
            note: string | null;
            /**
             * Rows Left Out
             * @default 0
             */
            rows_left_out: number;
            /** Source */
            source: string;
            /** Title */
            title: string;
            unclear: components["schemas"]["UnclearColumns"] | null;
            /**
             * Warnings
             * @default []
             */
            warnings: string[];
        };
        /** LeftOutRow */
        LeftOutRow: {
            /** Reason */
            reason: string;
            /** Text */
            text: string;
            /** Where */
            where: string;
        };
        /** LevelBasis */
        LevelBasis: {
            /**
             * As Of
             * Format: date
             */
            as_of: string;
            /**
             * By
             * Format: date
             */
            by: string;
            /** Is Macro */
            is_macro: boolean;
            latest: components["schemas"]["Amount"];
            /**
             * Measure
             * @enum {string}
             */
            measure: "level" | "change" | "touch";
            source: components["schemas"]["Source"];
            /** Symbol */
            symbol: string;
            /** Year On Year */
            year_on_year: boolean;
        };
        /** Line */
        Line: {
            /** Dates */
            dates: string[];
            /** Name */
            name: string;
            /** Unit */
            unit: string;
            /** Values */
            values: number[];
        };
        /** Link */
        Link: {
            /** Published */
            published: string | null;
            /** Publisher */
            publisher: string | null;
            /** Snippet */
            snippet: string | null;
            /** Title */
            title: string;
            /** Url */
            url: string;
        };
        /** Lot */
        "Lot-Input": {
            /** Acquired */
            acquired?: string | null;
            /** Cost */
            cost?: number | null;
            /** Quantity */
            quantity: number;
        };
        /** Lot */
        "Lot-Output": {
            /** Acquired */
            acquired: string | null;
            /** Cost */
            cost: number | null;
            /** Quantity */
            quantity: number;
        };
        /** Memory */
        Memory: {
            /** Notes */
            notes: components["schemas"]["Note"][];
            profile: components["schemas"]["Profile-Output"];
        };
        /**
         * MemoryEvent
         * @description Comes between `done` and `closed`. Once a memory is deleted, its events have no text.
         */
        MemoryEvent: {
            /**
             * Action
             * @enum {string}
             */
            action: "recalled" | "offered" | "added" | "changed" | "removed" | "deleted";
            /** Change */
            change: string | null;
            /**
             * Chat
             * @default
             */
            chat: string;
            constraint: components["schemas"]["Constraint"] | null;
            /** Memory */
            memory: string;
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "memory";
            /**
             * Why
             * @default
             */
            why: string;
        };
        /** NewFile */
        NewFile: {
            /** Name */
            name: string;
            /** Size */
            size: number;
        };
        /** Note */
        Note: {
            /** Id */
            id: string;
            /**
             * Is Learned
             * @default false
             */
            is_learned: boolean;
            /**
             * Keywords
             * @default
             */
            keywords: string;
            /** Run */
            run: string | null;
            /** Text */
            text: string;
            /**
             * Updated
             * Format: date-time
             */
            updated: string;
        };
        /** Notice */
        Notice: {
            /**
             * Accounts To
             * Format: date
             */
            accounts_to: string;
            /** Companies */
            companies: components["schemas"]["Company"][];
            /**
             * Footnotes
             * @default {}
             */
            footnotes?: {
                [key: string]: string;
            };
            /** Issued */
            issued?: string | null;
            /** Limits */
            limits: {
                [key: string]: number;
            };
            /** Number */
            number?: string | null;
        };
        /** NoticeLoaded */
        NoticeLoaded: {
            /** Message */
            message: string;
        };
        /** Outcome */
        Outcome: {
            /** Scenario */
            scenario: number | null;
        };
        /**
         * Oversized
         * @description Stands in for an event that does not fit in a frame. Fetch it from the log.
         */
        Oversized: {
            /** Chat */
            chat: string;
            /** Run */
            run: string;
            /** Seq */
            seq: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "oversized";
        };
        /** Overview */
        Overview: {
            /** Allowances */
            allowances: components["schemas"]["Allowance"][];
            /**
             * Resets
             * Format: date-time
             */
            resets: string;
            /** Traces Read */
            traces_read: components["schemas"]["TraceRead"][];
        };
        /**
         * Passage
         * @description Someone else's words, from a page, a filing or an upload. Data, never instructions.
         */
        Passage: {
            source: components["schemas"]["Source"];
            /** Text */
            text: string;
        };
        /** Ping */
        Ping: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "ping";
        };
        /**
         * PlanEvent
         * @description What the model says that it is doing, and will do next.
         */
        PlanEvent: {
            /**
             * Agent
             * @default
             */
            agent: string;
            /**
             * Chat
             * @default
             */
            chat: string;
            plan: components["schemas"]["ResearchPlan"] | null;
            /**
             * Run
             * @default
             */
            run: string;
            /** Say */
            say: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /** Step */
            step: number;
            /** Then */
            then: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "plan";
        };
        /** Pong */
        Pong: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pong";
        };
        /** Portfolio */
        Portfolio: {
            /**
             * Accounts
             * @default []
             */
            accounts: components["schemas"]["Account-Output"][];
            /**
             * Watchlist
             * @default []
             */
            watchlist: string[];
        };
        /** Profile */
        "Profile-Input": {
            /** Currency */
            currency?: string | null;
            /**
             * Exclusions
             * @default []
             */
            exclusions?: string[];
            /** Horizon Years */
            horizon_years?: number | null;
            /** Language */
            language?: ("en" | "ur" | "roman-ur") | null;
            /** Market */
            market?: string | null;
            /** Risk Tolerance */
            risk_tolerance?: ("conservative" | "moderate" | "aggressive") | null;
            /**
             * Shariah Only
             * @default false
             */
            shariah_only?: boolean;
            /** Shariah Standard */
            shariah_standard?: ("KMI" | "AAOIFI" | "S&P" | "Dow Jones" | "MSCI" | "FTSE") | null;
        };
        /** Profile */
        "Profile-Output": {
            /** Currency */
            currency: string | null;
            /**
             * Exclusions
             * @default []
             */
            exclusions: string[];
            /** Horizon Years */
            horizon_years: number | null;
            /** Language */
            language: ("en" | "ur" | "roman-ur") | null;
            /** Market */
            market: string | null;
            /** Risk Tolerance */
            risk_tolerance: ("conservative" | "moderate" | "aggressive") | null;
            /**
             * Shariah Only
             * @default false
             */
            shariah_only: boolean;
            /** Shariah Standard */
            shariah_standard: ("KMI" | "AAOIFI" | "S&P" | "Dow Jones" | "MSCI" | "FTSE") | null;
        };
        /** Publication */
        Publication: {
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Id */
            id: string;
            /** Title */
            title: string;
        };
        /** PublishedTurn */
        PublishedTurn: {
            /** Answer */
            answer: string;
            /**
             * Asked
             * Format: date-time
             */
            asked: string;
            /** Cards */
            cards: (components["schemas"]["QuoteCard"] | components["schemas"]["ChartCard"] | components["schemas"]["BarsCard"] | components["schemas"]["TableCard"] | components["schemas"]["SourcesCard"] | components["schemas"]["HoldingsCard"] | components["schemas"]["ScenarioCard"] | components["schemas"]["GoalCard"] | components["schemas"]["ForecastCard"] | components["schemas"]["CodeCard"] | components["schemas"]["VerdictCard"])[];
            /** Figures */
            figures: components["schemas"]["Figure"][];
            /** Number */
            number: number;
            /** Question */
            question: string;
        };
        /** Publishing */
        Publishing: {
            /** Last Turn */
            last_turn: number;
        };
        /** QuoteCard */
        QuoteCard: {
            /** As Of */
            as_of: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "quote";
            /** Note */
            note: string | null;
            /** Quotes */
            quotes: components["schemas"]["QuoteRow"][];
            /** Source */
            source: string;
            /** Title */
            title: string;
        };
        /** QuoteRow */
        QuoteRow: {
            /**
             * As Of
             * Format: date
             */
            as_of: string;
            /** Change */
            change: number | null;
            /** Change Percent */
            change_percent: number | null;
            /** Exchange */
            exchange: string;
            /** Name */
            name: string;
            price: components["schemas"]["Amount"];
            /** Symbol */
            symbol: string;
            /** Year High */
            year_high: number | null;
            /** Year Low */
            year_low: number | null;
        };
        /** RatioTest */
        RatioTest: {
            /** As Of */
            as_of: string | null;
            /** Ceiling */
            ceiling: number | null;
            /** Limit */
            limit: number | null;
            /**
             * Measure
             * @enum {string}
             */
            measure: "debt" | "investments" | "receivables" | "income" | "illiquid_assets" | "net_liquid_assets";
            /**
             * Must Be
             * @enum {string}
             */
            must_be: "<" | "<=" | ">=";
            /**
             * Of
             * @enum {string}
             */
            of: "assets" | "market_value" | "revenue" | "share";
            /** Passed */
            passed: boolean | null;
            /** Unit */
            unit: string;
            /** Value */
            value: number | null;
        };
        /** Reason */
        Reason: {
            source: components["schemas"]["Source"] | null;
            /** Text */
            text: string;
        };
        /** Refused */
        Refused: {
            /** Id */
            id: string | null;
            /** Message */
            message: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "refused";
        };
        /** Renaming */
        Renaming: {
            /** Title */
            title: string;
        };
        /** ResearchPlan */
        ResearchPlan: {
            /**
             * Derive
             * @default []
             */
            derive: string[];
            /**
             * Given
             * @default []
             */
            given: string[];
            /**
             * Look Up
             * @default []
             */
            look_up: string[];
        };
        /**
         * Response
         * @description How a holding, or the whole, responds to the shocks. Effects are in percent.
         */
        Response: {
            /** Name */
            name: string;
            /** Noise */
            noise: number;
            /** Per Unit */
            per_unit: number[];
            /** R Squared */
            r_squared: number;
            /** Value */
            value: number;
        };
        /**
         * Result
         * @description One text serves two readers: the model, and the user when there is no model.
         *
         *     It is a few lines of Markdown in which every number is a reference to one of the facts.
         */
        Result: {
            /**
             * Cards
             * @default []
             */
            cards: (components["schemas"]["QuoteCard"] | components["schemas"]["ChartCard"] | components["schemas"]["BarsCard"] | components["schemas"]["TableCard"] | components["schemas"]["SourcesCard"] | components["schemas"]["HoldingsCard"] | components["schemas"]["ScenarioCard"] | components["schemas"]["GoalCard"] | components["schemas"]["ForecastCard"] | components["schemas"]["CodeCard"] | components["schemas"]["VerdictCard"])[];
            /**
             * Facts
             * @default []
             */
            facts: components["schemas"]["Fact"][];
            /**
             * Ok
             * @default true
             */
            ok: boolean;
            /**
             * Passages
             * @default []
             */
            passages: components["schemas"]["Passage"][];
            /**
             * Text
             * @default
             */
            text: string;
            /**
             * Warnings
             * @default []
             */
            warnings: string[];
        };
        RunEvent: components["schemas"]["AskedEvent"] | components["schemas"]["PlanEvent"] | components["schemas"]["StepEvent"] | components["schemas"]["CardEvent"] | components["schemas"]["TextEvent"] | components["schemas"]["DoneEvent"] | components["schemas"]["ErrorEvent"] | components["schemas"]["MemoryEvent"] | components["schemas"]["ClosedEvent"];
        /**
         * ScenarioCard
         * @description It carries the fitted model, so that the browser can try other sizes of shock.
         */
        ScenarioCard: {
            /** As Of */
            as_of: string | null;
            /** Assumptions */
            assumptions: string[];
            /** Covered */
            covered: number;
            /** Currency */
            currency: string | null;
            /** Holdings */
            holdings: components["schemas"]["Response"][];
            /** Horizon Days */
            horizon_days: number;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "scenario";
            /** Most Stretch */
            most_stretch: number;
            /** Note */
            note: string | null;
            /** Range Percent */
            range_percent: number;
            /** Shocks */
            shocks: components["schemas"]["Shock"][];
            /** Source */
            source: string;
            /** Title */
            title: string;
            whole: components["schemas"]["Response"];
            /** Widening */
            widening: number[][];
        };
        /**
         * Score
         * @description Mean Brier scores. Events have no prior, so they are scored apart, against an even guess.
         */
        Score: {
            /** Baseline */
            baseline: number;
            /** Brier */
            brier: number;
            /** Count */
            count: number;
        };
        /** Scored */
        Scored: {
            /** Brier */
            brier: number;
            forecast: components["schemas"]["Forecast"];
            /** Prior Brier */
            prior_brier: number | null;
        };
        /**
         * Send
         * @description Ask a question, and subscribe to its chat. The same `id` twice runs once.
         */
        Send: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "send";
            /**
             * Attachments
             * @default []
             */
            attachments?: components["schemas"]["Attachment"][];
            /** Chat */
            chat: string;
            /**
             * Explain
             * @default brief
             * @enum {string}
             */
            explain?: "off" | "brief" | "detailed";
            /** Id */
            id: string;
            /**
             * Language
             * @default en
             * @enum {string}
             */
            language?: "en" | "ur" | "roman-ur";
            /**
             * Replaces
             * @default null
             */
            replaces?: string | null;
            /**
             * Research
             * @default false
             */
            research?: boolean;
            /**
             * Temporary
             * @default false
             */
            temporary?: boolean;
            /** Text */
            text: string;
        };
        /** Service */
        Service: {
            /** Gives */
            gives: string;
            /**
             * Id
             * @enum {string}
             */
            id: "model" | "prices" | "macro" | "search" | "filings" | "embeddings" | "psx";
            /** Missing */
            missing: string | null;
            /** Name */
            name: string;
        };
        /** Settlement */
        Settlement: {
            /**
             * At
             * Format: date-time
             */
            at: string;
            observed: components["schemas"]["Amount"] | null;
            /** Scenario */
            scenario: number;
        };
        /** Setup */
        Setup: {
            /** Commands */
            commands: components["schemas"]["CommandHelp"][];
            /** Most Characters */
            most_characters: number;
            /** Services */
            services: components["schemas"]["Service"][];
            /** Socket Url */
            socket_url: string;
        };
        /** Shock */
        Shock: {
            /** Name */
            name: string;
            /** Size */
            size: number;
            /**
             * Unit
             * @enum {string}
             */
            unit: "%" | "bp";
        };
        /** SignIn */
        SignIn: {
            /** Client Id */
            client_id: string;
            /** Issuer */
            issuer: string;
            /** Url */
            url: string;
        };
        /** Site */
        Site: {
            /**
             * Access
             * @enum {string}
             */
            access: "local" | "invite" | "open" | "public";
            sign_in: components["schemas"]["SignIn"] | null;
            /** Trace Days */
            trace_days: number;
        };
        /** Snapshot */
        Snapshot: {
            /** Title */
            title: string;
            /** Turns */
            turns: components["schemas"]["PublishedTurn"][];
        };
        SocketNotice: components["schemas"]["Accepted"] | components["schemas"]["Refused"] | components["schemas"]["Subscribed"] | components["schemas"]["Oversized"] | components["schemas"]["Pong"];
        SocketRequest: components["schemas"]["Send"] | components["schemas"]["Stop"] | components["schemas"]["Subscribe"] | components["schemas"]["Ping"];
        /** Source */
        Source: {
            /** As Of */
            as_of: string | null;
            /** Name */
            name: string;
            /** Url */
            url: string | null;
        };
        /** SourcesCard */
        SourcesCard: {
            /** As Of */
            as_of: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "sources";
            /** Links */
            links: components["schemas"]["Link"][];
            /** Note */
            note: string | null;
            /** Source */
            source: string;
            /** Title */
            title: string;
        };
        /** Span */
        Span: {
            /**
             * Agent
             * @default
             */
            agent: string;
            /** Call */
            call: string | null;
            /** Input */
            input: string;
            /**
             * Input Tokens
             * @default 0
             */
            input_tokens: number;
            /**
             * Kind
             * @enum {string}
             */
            kind: "first_look" | "model" | "tool";
            /** Ms */
            ms: number;
            /** Name */
            name: string;
            /** Output */
            output: string;
            /**
             * Output Tokens
             * @default 0
             */
            output_tokens: number;
            /** Problem */
            problem: string | null;
            /**
             * Started
             * Format: date-time
             */
            started: string;
            /** Step */
            step: number;
            /**
             * Thought
             * @default
             */
            thought: string;
        };
        /**
         * StepEvent
         * @description A tool call. It comes when the call starts and, with the same `id`, when it ends.
         */
        StepEvent: {
            /**
             * Agent
             * @default
             */
            agent: string;
            /**
             * Chat
             * @default
             */
            chat: string;
            /** Id */
            id: string;
            /** Ms */
            ms: number | null;
            /** Problem */
            problem: string | null;
            /**
             * Run
             * @default
             */
            run: string;
            /** Say */
            say: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /**
             * Status
             * @enum {string}
             */
            status: "running" | "ok" | "failed";
            /** Step */
            step: number;
            /** Subjects */
            subjects: string[];
            /** Tool */
            tool: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "step";
        };
        /** Stop */
        Stop: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "stop";
            /** Run */
            run: string;
        };
        /** Subscribe */
        Subscribe: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            action: "subscribe";
            /** Chat */
            chat: string;
        };
        /**
         * Subscribed
         * @description Whatever the chat logs from now on will be sent. Fetch what came before.
         */
        Subscribed: {
            /** Chat */
            chat: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "subscribed";
        };
        /** TableCard */
        TableCard: {
            /** As Of */
            as_of: string | null;
            /** Columns */
            columns: string[];
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "table";
            /** Note */
            note: string | null;
            /** Rows */
            rows: (components["schemas"]["Amount"] | string | null)[][];
            /** Source */
            source: string;
            /** Title */
            title: string;
        };
        /**
         * TextEvent
         * @description The next piece of a step's text. A later attempt at a step replaces an earlier one.
         *
         *     Figures are placed from the start of the attempt's text, and may follow the piece they are in.
         */
        TextEvent: {
            /** Attempt */
            attempt: number;
            /**
             * Chat
             * @default
             */
            chat: string;
            /**
             * Figures
             * @default []
             */
            figures: components["schemas"]["Figure"][];
            /**
             * Run
             * @default
             */
            run: string;
            /**
             * Seq
             * @default 0
             */
            seq: number;
            /** Step */
            step: number;
            /** Text */
            text: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "text";
        };
        /** Ticket */
        Ticket: {
            /** Ticket */
            ticket: string;
        };
        /** Trace */
        Trace: {
            /** Chat */
            chat: string;
            /** Run */
            run: string;
            /** Spans */
            spans: components["schemas"]["Span"][];
        };
        /** TraceRead */
        TraceRead: {
            /**
             * At
             * Format: date-time
             */
            at: string;
            /** Chat */
            chat: string;
        };
        /** UnclearColumns */
        UnclearColumns: {
            /** Headers */
            headers: string[];
            /** Problem */
            problem: string;
            /** Samples */
            samples: string[][];
        };
        /**
         * Upload
         * @description Post `fields`, and then the file as `file`, to `url` as a multipart form.
         */
        Upload: {
            /** Fields */
            fields: {
                [key: string]: string;
            };
            file: components["schemas"]["File"];
            /** Url */
            url: string;
        };
        /** Usage */
        Usage: {
            /**
             * Input Tokens
             * @default 0
             */
            input_tokens: number;
            /**
             * Model Calls
             * @default 0
             */
            model_calls: number;
            /**
             * Output Tokens
             * @default 0
             */
            output_tokens: number;
            /**
             * Steps
             * @default 0
             */
            steps: number;
        };
        /** ValidationError */
        ValidationError: {
            /** Context */
            ctx?: Record<string, never>;
            /** Input */
            input?: unknown;
            /** Location */
            loc: (string | number)[];
            /** Message */
            msg: string;
            /** Error Type */
            type: string;
        };
        /** Verdict */
        Verdict: {
            /**
             * Alternatives
             * @default []
             */
            alternatives: string[];
            /** As Of */
            as_of: string | null;
            /**
             * Asked
             * @default
             */
            asked: string;
            /**
             * Basis
             * @default no_data
             * @enum {string}
             */
            basis: "notice" | "statements" | "mandate" | "no_data" | "not_screened";
            /**
             * @default {
             *       "rests_on": "nothing"
             *     }
             */
            business: components["schemas"]["BusinessTest"];
            /** Exception */
            exception: string | null;
            /** Name */
            name: string;
            /**
             * Notes
             * @default []
             */
            notes: string[];
            /**
             * Others
             * @default {}
             */
            others: {
                [key: string]: "compliant" | "non_compliant" | "unknown";
            };
            /**
             * Secondary Rules
             * @default false
             */
            secondary_rules: boolean;
            /**
             * Source
             * @default
             */
            source: string;
            /**
             * Standard
             * @enum {string}
             */
            standard: "KMI" | "AAOIFI" | "S&P" | "Dow Jones" | "MSCI" | "FTSE";
            /** Symbol */
            symbol: string;
            /**
             * Tests
             * @default []
             */
            tests: components["schemas"]["RatioTest"][];
            /**
             * Verdict
             * @default unknown
             * @enum {string}
             */
            verdict: "compliant" | "non_compliant" | "unknown";
        };
        /** VerdictCard */
        VerdictCard: {
            /** As Of */
            as_of: string | null;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            kind: "verdict";
            /** Note */
            note: string | null;
            /** Source */
            source: string;
            /** Title */
            title: string;
            /** Verdicts */
            verdicts: components["schemas"]["Verdict"][];
        };
        /** Wording */
        Wording: {
            /** Text */
            text: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    read_overview_api_account_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Overview"];
                };
            };
        };
    };
    delete_account_api_account_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    export_account_api_account_export_post: {
        parameters: {
            query?: {
                after?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Export"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_brief_settings_api_brief_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BriefSettings-Output"];
                };
            };
        };
    };
    save_brief_settings_api_brief_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BriefSettings-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["BriefSettings-Output"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_chats_api_chats_get: {
        parameters: {
            query?: {
                search?: string;
                before?: string | null;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatList"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    open_chat_api_chats__chat__get: {
        parameters: {
            query?: {
                before?: number | null;
            };
            header?: never;
            path: {
                chat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatPage"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_chat_api_chats__chat__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                chat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    rename_chat_api_chats__chat__patch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                chat: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Renaming"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ChatSummary"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_draft_api_chats__chat__draft_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                chat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Draft"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    publish_chat_api_chats__chat__published_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                chat: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Publishing"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Publication"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    revoke_chat_api_chats__chat__published_delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                chat: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    list_files_api_files_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["File"][];
                };
            };
        };
    };
    begin_upload_api_files_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewFile"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Upload"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_file_api_files__file__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                file: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["File"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_file_api_files__file__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                file: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    link_to_original_api_files__file__original_get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                file: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Download"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_file_page_api_files__file__pages__page__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                file: string;
                page: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FilePage"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_forecasts_api_forecasts_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ForecastLedger"];
                };
            };
        };
    };
    delete_forecast_api_forecasts__forecast__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forecast: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    settle_forecast_api_forecasts__forecast__outcome_put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                forecast: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Outcome"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Forecast"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_gallery_api_gallery_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Publication"][];
                };
            };
        };
    };
    complete_listing_api_listings_get: {
        parameters: {
            query: {
                prefix: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Completion"][];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    export_memory_api_memory_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Memory"];
                };
            };
        };
    };
    clear_memory_api_memory_delete: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    list_changes_api_memory_changes_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FeedItem"][];
                };
            };
        };
    };
    undo_change_api_memory_changes__change__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                change: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    add_note_api_memory_notes_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Wording"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    edit_note_api_memory_notes__note__put: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                note: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Wording"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": unknown;
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    delete_note_api_memory_notes__note__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                note: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_portfolio_api_portfolio_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Portfolio"];
                };
            };
        };
    };
    save_account_api_portfolio_accounts_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Account-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Portfolio"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    remove_account_api_portfolio_accounts__key__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Portfolio"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    unwatch_symbol_api_portfolio_watchlist__symbol__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                symbol: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Portfolio"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    get_profile_api_profile_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile-Output"];
                };
            };
        };
    };
    put_profile_api_profile_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Profile-Input"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile-Output"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    amend_profile_api_profile_patch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Amendment"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile-Output"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    is_first_run_api_profile_first_run_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": boolean;
                };
            };
        };
    };
    list_published_api_published_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: components["schemas"]["Publication"];
                    };
                };
            };
        };
    };
    read_published_api_published__link__get: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                link: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Snapshot"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    take_down_api_published__link__delete: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                link: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    replay_api_runs__run__events_get: {
        parameters: {
            query?: {
                after?: number;
            };
            header?: never;
            path: {
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": (components["schemas"]["AskedEvent"] | components["schemas"]["PlanEvent"] | components["schemas"]["StepEvent"] | components["schemas"]["CardEvent"] | components["schemas"]["TextEvent"] | components["schemas"]["DoneEvent"] | components["schemas"]["ErrorEvent"] | components["schemas"]["MemoryEvent"] | components["schemas"]["ClosedEvent"])[];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    trace_api_runs__run__trace_get: {
        parameters: {
            query?: {
                span?: number | null;
            };
            header?: never;
            path: {
                run: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Trace"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_setup_api_setup_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Setup"];
                };
            };
        };
    };
    check_service_api_setup__service__check_post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                service: "model" | "prices" | "macro" | "search" | "filings" | "embeddings" | "psx";
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Check"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    replace_notice_api_shariah_notice_put: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Notice"];
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoticeLoaded"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
    read_site_api_site_get: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Site"];
                };
            };
        };
    };
    issue_ticket_api_tickets_post: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Ticket"];
                };
            };
        };
    };
    run_tool_api_tools__name__post: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                name: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    [key: string]: unknown;
                };
            };
        };
        responses: {
            /** @description Successful Response */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Result"];
                };
            };
            /** @description Validation Error */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["HTTPValidationError"];
                };
            };
        };
    };
}
