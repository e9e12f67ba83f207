"""The replay page, and the frames that its script fetches."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from game import count_moves
from game.messages import message
from solitaire_site.common.params import chosen_step
from solitaire_site.common.problems import problem
from solitaire_site.play.options import options_label
from solitaire_site.sharing.links import deal_link
from solitaire_site.sharing.playback import FRAMES_IN_A_CHUNK, frames
from solitaire_site.sharing.replays import TITLES, read_replay


@require_safe
def replay_page(request: HttpRequest, code: str) -> HttpResponse:
    replay = read_replay(code)
    steps = len(replay.line)
    # A pressed button comes after the slider in the form, and `get` takes the last value.
    step = chosen_step(request.GET, "step", steps)
    chunk, within = divmod(step, FRAMES_IN_A_CHUNK)
    context = {
        "title": TITLES[replay.title_key],
        "day": replay.day,
        "options_label": options_label(replay.options),
        "deal_link": deal_link(replay.deal, replay.options, replay.day),
        "moves": count_moves(replay.line),
        "steps": steps,
        "step": step,
        "previous": max(step - 1, 0),
        "next": min(step + 1, steps),
        "frame": frames(replay, chunk)[within],
        "chunk_size": FRAMES_IN_A_CHUNK,
    }
    return render(request, "sharing/replay.html", context)


@require_safe
def replay_frames(request: HttpRequest, code: str, chunk: int) -> HttpResponse:
    replay = read_replay(code)
    if chunk * FRAMES_IN_A_CHUNK > len(replay.line):
        return problem(
            request, 404, message("No such step"), message("The replay ends before that step.")
        )
    response = JsonResponse({"frames": [frame._asdict() for frame in frames(replay, chunk)]})
    patch_cache_control(response, private=True, max_age=600)
    return response
