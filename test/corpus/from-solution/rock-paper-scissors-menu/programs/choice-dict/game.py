import random
beats = {"scissors": "paper", "rock": "scissors", "paper": "rock"}
menu = {"1": "rock", "2": "paper", "3": "scissors"}
score = {"wins": 0, "losses": 0, "ties": 0}
while True:
    key = input("rock(1) paper(2) scissors(3) quit(0): ").strip()
    if key == "0":
        break
    if key not in menu:
        print("no lizard or spock allowed")
        continue
    bot = random.choice(list(beats))
    print("Rock... Paper... Scissors... SHOOT!")
    print("the bot throws", bot)
    if bot == menu[key]:
        print("tie, great minds think alike")
        score["ties"] += 1
    elif beats[bot] == menu[key]:
        print("you lose lol")
        score["losses"] += 1
    else:
        print("you win gg")
        score["wins"] += 1
for k in score:
    print(k, "=", score[k])
if sum(score.values()):
    print("win rate:", round(100 * score["wins"] / sum(score.values())), "%")
