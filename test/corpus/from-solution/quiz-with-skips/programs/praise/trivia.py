import random
quiz = {"How many bits are in a byte?": ("4", "8", "16", "B"),
        "Which one is an input device?": ("Keyboard", "Monitor", "Speaker", "A"),
        "What is binary 101 in decimal?": ("3", "6", "5", "C"),
        "Which one loses its data without power?": ("Disk", "RAM", "DVD", "B")}
print("Welcome to Quiz Time!!\nRight = 3 points, wrong = -1, skip = 0. You need 5 to pass.")
log = []
for q, v in quiz.items():
    print("\n" + q)
    print("A: {}\nB: {}\nC: {}".format(*v))
    a = input("What do you think? ").upper()
    while a not in list("ABCS"):
        print("Hmm, I only understand A, B, C and S.")
        a = input("What do you think? ").upper()
    if a == v[3]:
        print(random.choice(["Awesome!", "Nailed it!", "Super!"]), "You got it right.")
        log.append(3)
    elif a == "S":
        print("No worries, moving on.")
        log.append(0)
    else:
        print("Not quite, the correct answer was", v[3])
        log.append(-1)
print("\nYou scored", sum(log), "points")
print(log.count(3), "correct |", log.count(-1), "missed |", log.count(0), "skipped")
print("Congrats, you pass!" if sum(log) >= 5 else "You did not pass, keep studing!")
