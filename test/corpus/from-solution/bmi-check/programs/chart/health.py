print("BMI chart\n  under 18.5  underweight\n  18.5 - 24.9 normal\n  25 - 29.9   overweight\n  30 and up   obese\n")
limits = [(18.5,"underweight"),(25,"normal"),(30,"overweight"),(float("inf"),"obese")]
done = []
while True:
    v = []
    for q in ("how much do you weigh in kg? ", "how tall are you in meters? "):
        while True:
            x = float(input(q))
            if x > 0: break
            print("that cant be right")
        v.append(x)
    b = v[0] / (v[1]*v[1])
    for top, name in limits:
        if b < top: break
    print("You are", name + ".")
    print("Your bmi is", round(b, 1))
    done.append(b)
    if input("anyone else? ").lower().startswith("n"): break
print("i checked", len(done), "people today")
