scores = []
while (score := int(input("Score (-1 to stop): "))) != -1:
    if score > 100:
        print("Invalid score.")
    else:
        scores.append(score)
if scores:
    average = sum(scores) / len(scores)
    print("Count:", len(scores))
    print(f"Average: {average:.1f}")
    print("Highest:", max(scores))
    print("Lowest:", min(scores))
    print("Letter:", "FDCBA"[sum(average >= cut for cut in (60, 70, 80, 90))])
else:
    print("No scores entered.")
