import random

def shoot(percent):
    return random.choices([True, False], weights=[percent, 100 - percent])[0]

print(">>>-----> ARCHERY <-----<<<")
score = 0
log = []
for n in range(5):
    sky = random.choices(["Calm", "Windy"], weights=[70, 30])[0]
    near, far = (80, 50) if sky == "Calm" else (60, 20)
    print(f"\nShot {n + 1}/5   Weather: {sky}")
    print(f"1) Near target, {near}% for 3 pts\n2) Far target, {far}% for 7 pts")
    pick = int(input("Choose: "))
    hit = shoot(near if pick == 1 else far)
    log.append(hit)
    if hit:
        score += 3 if pick == 1 else 7
        print("You hit it! Your score is now", score)
    else:
        print("You missed. Your score is still", score)
print("\nYou landed", log.count(True), "of 5 arrows")
if score >= 20:
    print("You get the GOLD medal")
elif score >= 10:
    print("You get the SILVER medal")
else:
    print("No medal this time")
