import random

rules = """rock beats scissors and lizard
paper beats rock and spock
scissors beats paper and lizard
lizard beats paper and spock
spock beats rock and scissors"""
print("HOW TO PLAY\n" + rules + "\n")
strong = {}
for line in rules.split("\n"):
    words = line.split()
    strong[words[0]] = words[2], words[4]
signs = list(strong)
history = []


def play():
    you = input("sign> ")
    while you not in signs:
        print("unknown sign")
        you = input("sign> ")
    random.shuffle(signs)
    bot = signs[0]
    result = "TIE" if you == bot else "WIN" if bot in strong[you] else "LOSS"
    history.append(result)
    print("Result:", result, "- the bot had", bot.capitalize())
    print("wins", history.count("WIN"), "| losses", history.count("LOSS"), "| ties", history.count("TIE"))


play()
while input("again? ") == "y":
    play()
