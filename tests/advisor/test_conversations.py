from tests.advisor.conftest import Asker
from tests.driving import files_holding, new_app


async def test_a_conversation_comes_back_whole_after_a_restart(app, ask):
    done = await ask("What do I hold?")
    restarted = new_app()
    try:
        (turn,) = restarted.services.conversations.turns(ask.conversation)
    finally:
        await restarted.aclose()
    assert (turn.question, turn.answer) == ("What do I hold?", done.text)
    assert turn.events == (*ask.of_kind("tool-start"), *ask.of_kind("tool-result"), done)


async def test_search_reads_titles_questions_and_answers_in_any_case(app):
    conversations = app.services.conversations
    tax, holdings = Asker(app), Asker(app)
    await tax("¿CUÁNTO tengo que pagar por 2024?")
    await holdings("What do I hold?")
    conversations.rename(holdings.conversation, "  100%   mine ")

    def titles(words):
        return [conversation.title for conversation in conversations.matching(words)]

    assert titles("") == ["100% mine", "¿CUÁNTO tengo que pagar por 2024?"]
    assert titles("cuánto") == titles("3.833,04") == titles("")[1:]
    assert titles("%") == ["100% mine"]
    assert titles("' OR 1 --") == []


async def test_a_deleted_conversation_is_gone_from_the_disk(app, ask):
    await ask("a planted question")
    assert files_holding(app.folder.path, "planted question")
    app.services.conversations.delete(ask.conversation)
    assert files_holding(app.folder.path, "planted question") == []
