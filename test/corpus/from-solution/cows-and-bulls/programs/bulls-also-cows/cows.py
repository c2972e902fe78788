import random
number = "".join(random.sample("123456", 4))
print("~~ Welcome to the Cows and Bulls Game! ~~")
guesses = 0
while guesses < 8:
    user = input("Give me your best guess: ")
    if len(user) != 4 or len(set(user)) != 4:
        print("Not valid, 4 different digits please")
        continue
    guesses += 1
    if user == number:
        print("You win after", guesses, "guesses!")
        break
    cowbull = [0, 0]
    for i in range(4):
        if user[i] in number:
            cowbull[0] += 1
        if user[i] == number[i]:
            cowbull[1] += 1
    print("You have", cowbull[1], "bulls and", cowbull[0], "cows")
else:
    print("You lose, the number was", number)
