"""The two requests that most moves make, without reading Discord's answer into a Message.

discord.py's own methods build one each time, which nothing here uses. These call the same
adapter as they do, so its retries and rate limits still apply.
"""

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

from cogs.ui.message import Message


async def answer_by_editing(interaction: discord.Interaction, message: Message) -> None:
    view, files, mentions = message
    update = discord.InteractionResponseType.message_update.value
    params = interaction_message_response_params(
        type=update, view=view, attachments=files, allowed_mentions=mentions
    )
    await async_context.get().create_interaction_response(
        interaction.id, interaction.token, params=params, session=interaction._session
    )


async def edit_original(interaction: discord.Interaction, message: Message) -> None:
    view, files, mentions = message
    params = handle_message_parameters(view=view, attachments=files, allowed_mentions=mentions)
    await async_context.get().edit_original_interaction_response(
        interaction.application_id,
        interaction.token,
        payload=params.payload,
        multipart=params.multipart,
        files=params.files,
        session=interaction._session,
    )
