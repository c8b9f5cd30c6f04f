# What the hazard means for a visiting crew.
- {when: calm, text: "[None to speak of, so crews get careless|Nothing that the ship did not bring with it|Only boredom; a good place to work on the hull|Slight. Insurers give a discount for the stay]."}
- {when: dust, text: "[Filters clog in days, and optics need covers|Anything left outside comes back scoured|High speed costs paint first, then antennas|Airlocks stick, usually half open|Sensors see half as far as they should|Suit joints grind, and wear through in a week]."}
- {when: flares hz=123, text: "[Keep a planet within reach to hide behind|Nobody goes outside without checking the forecast|A flare scrambles sensors for most of a day]."}
- {when: flares hz=45, text: "[From first brightening there are about eight minutes to get behind something|Each day in the open risks the electronics, then the crew|Travel only in shadow; a spacewalk is a wager]."}
- {when: radiation hz=123, text: "[Wear a dose badge, and leave within the month|Unshielded cargo spoils, seed and medicine first|Computers drop a bit now and then; check every course twice|Spacewalks are rationed to an hour a day|The counters click all night, and nobody sleeps well]."}
- {when: radiation hz=45, text: "[An ordinary hull gives a crew about three days|Crews sleep inside the water tanks, and still see flashes with their eyes shut|A suit is good for twenty minutes, once]."}
- {when: storms, text: "[Landings and messages both wait on the weather|Agree on a meeting place before the radio goes|Small craft are grounded one day in three|Ground the hull before anyone touches the lock|Instruments lie for an hour after each squall]."}
- {when: contagion hz=123, text: "[Newcomers run a fever for a week|The next port will want the hold fumigated]."}
- {when: contagion hz=45, text: "[Whatever has been outside must not come back in|One torn glove can cost the whole ship|The first sign is a taste of metal; by then it is in the air ducts]."}
- {when: quakes, text: "[Land with the engines warm|Ground that was flat yesterday may not be today|Lash the cargo as if for combat|Old landing markers are not to be trusted]."}
- {when: tides, text: "[No orbit stays put, so someone must always be at the helm|Long ships groan, and badly welded ones part|Charts go stale in days|A parked ship will not be where it was left]."}
- {when: impacts hz=123, text: "[Carry patches; a pinhole a week is usual|Keep the radar manned and the inner doors shut]."}
- {when: impacts hz=45, text: "[Crews live in their suits, with the ship pumped empty|Expect a holing every day, and hope that it is in the cargo|Radar gives four seconds of warning]."}
- {when: cold, text: "[Fuel lines freeze if the reactor idles|Solar panels are useless and batteries last half as long|Bare metal takes the skin off a hand]."}
- {when: heat hz=45, text: "[Radiators cannot keep up; a ship has some thirty hours before it cooks|Everything that can melt must be moved to the shaded side]."}
- {when: corrosion hz=45, text: "[Gaskets go first, then viewports|Each day here ages a hull by a year|Wash the ship down on leaving, or it goes on being eaten]."}

- {when: heat hz=123, text: "[Perishables spoil, and tempers with them|Run the reactor low, or the radiators will not cope]."}
- {when: corrosion hz=123, text: "[Filter all fuel twice|Small leaks appear about a week after leaving]."}
