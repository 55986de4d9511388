-- Whether the member has chosen text in place of pictures.
ALTER TABLE members ADD COLUMN text_only INTEGER NOT NULL DEFAULT 0;
