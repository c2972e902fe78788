import random
nice = ["Great job!", "Correct, awesome!", "You got it!"]
print("Hi! Lets do some math :)")
points = 0
n = 1
while n <= 5:
    x, y = random.randrange(1, 6), random.randrange(1, 6)
    if int(input(f"{n}) {x} + {y} = ")) == x + y:
        points = points + 1
        print(random.choice(nice))
    else:
        print(f"Oops, the right answer was {x + y}.")
    print(f"Points so far: {points}\n")
    n += 1
print(f"All done! {points} of 5 correct, thats {points / 5:.0%}")
print("You passed the quiz!" if points >= 2 else "Practice some more!")
