import random
names = {0: "Sunday", 1: "Monday", 2: "Tuesday", 3: "Wednesday", 4: "Thursday", 5: "Friday", 6: "Saturday"}
questions = [(random.randint(0, 6), random.randint(2, 20)) for i in range(5)]
print("Key:", names)
marks = []
for today, ahead in questions:
    a = int(input(f"Today: {names[today]} ({today}). Days ahead: {ahead}. Day number? "))
    marks.append(a == (today + ahead) % 7)
    if marks[-1]:
        print("Yes!")
    else:
        print(f"No - {names[(today + ahead) % 7]}")
print(f"{marks.count(True)} correct = {marks.count(True) / 5:.0%}")
print("Result: pass" if marks.count(True) >= 3 else "Result: more practice needed")
