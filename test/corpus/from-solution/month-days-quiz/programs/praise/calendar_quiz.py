import random, calendar
left=list(range(1,13))
missed=[]
print("#### CALENDER QUIZ ####\nNo leap years here. Get 3 to pass!")
for q in range(1,6):
    m=random.choice(left)
    left.remove(m)
    real=calendar.monthrange(2023,m)[1]
    name=calendar.month_name[m]
    print(f"\nQuestion {q}: how long is {name}?")
    if int(input("Days: "))==real:
        print(random.choice(["Thats right!","Right, nice one!","Yes, well done!"]))
    else:
        print(f"Nope! {name} has {real}.")
        missed.append(name)
right=5-len(missed)
print(f"\nYou got {right}/5, thats {right/5*100:.1f}%")
if right<3: print("FAIL")
else: print("PASS")
if missed: print("Study these:",", ".join(missed))
