from random import randrange

ranges = {1: (0, 10), 2: (10, 100), 3: (100, 1000)}
lvl = None
while lvl not in ranges:
    lvl = int(input("Difficulty (1-3): "))
problems = [(randrange(*ranges[lvl]), randrange(*ranges[lvl])) for _ in range(10)]
missed = 0
for a, b in problems:
    errors = 0
    while int(input(f"{a} + {b} = ")) != a + b:
        print("EEE")
        errors += 1
        if errors == 3:
            print(f"{a} + {b} = {a + b}")
            missed += 1
            break
print("You got", 10 - missed, "right")
