import random
def ask():
    n = int(input("Guess: "))
    if n in range(1, 21):
        return n
    print("Please stay in range.")
    return ask()
def main():
    target = random.choice(range(1, 21))
    guesses = []
    while len(guesses) < 5 and target not in guesses:
        guesses.append(ask())
        if guesses[-1] > target:
            print("My number is smaller than that.")
        elif guesses[-1] < target:
            print("My number is bigger than that.")
    if target in guesses:
        print(f"Well done! You needed {len(guesses)} guess(es).")
    else:
        print(f"Better luck next time. I picked {target}.")
    print("Your guesses:", guesses)
main()
