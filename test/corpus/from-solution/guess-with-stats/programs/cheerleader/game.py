import random
CHEERS = ["Keep going!", "Don't give up.", "You can do it!", "Hmm..."]
numbers = list(range(1, 101))

def one_game():
    answer = random.choice(numbers)
    count = 0
    while True:
        guess = int(input("What do you think it is? "))
        count += 1
        if guess == answer:
            print("Bingo! Number of guesses:", count)
            if count <= 7:
                print("You are a pro.")
            else:
                print("Try halving the range next time.")
            return count
        print(random.choice(CHEERS))
        print("Higher!" if guess < answer else "Lower!")

results = [one_game()]
while input("One more? [y/n] ") == "y":
    print("Great, I picked a new number.")
    results.append(one_game())
print("games:", len(results), "| guesses:", sum(results), "| avg:", round(sum(results) / len(results), 3), "| best:", min(results))
print("bye")
