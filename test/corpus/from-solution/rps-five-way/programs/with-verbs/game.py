from random import randint

options = ["rock", "paper", "scissors", "lizard", "spock"]
verbs = {("scissors", "paper"): "cuts", ("paper", "rock"): "covers", ("rock", "lizard"): "crushes",
         ("lizard", "spock"): "poisons", ("spock", "scissors"): "smashes", ("scissors", "lizard"): "decapitates",
         ("lizard", "paper"): "eats", ("paper", "spock"): "disproves", ("spock", "rock"): "vaporizes",
         ("rock", "scissors"): "crushes"}
score = [0, 0, 0]
again = "y"
while again == "y":
    print("\n--- Round", sum(score) + 1, "---")
    cpu = options[randint(0, 4)]
    user = input("rock, paper, scissors, lizard or spock? ").lower()
    while user not in options:
        user = input("Check your speling and try again: ").lower()
    print("You chose " + user + ", I chose " + cpu)
    if (user, cpu) in verbs:
        print(user.title(), verbs[user, cpu], cpu + "! You won!")
        score[0] += 1
    elif (cpu, user) in verbs:
        print(cpu.title(), verbs[cpu, user], user + "! You lost :(")
        score[1] += 1
    else:
        print("Draw!")
        score[2] += 1
    print("So far: {} won, {} lost, {} drawn".format(*score))
    again = input("Another round? y/n: ")
print("Live long and prosper")
