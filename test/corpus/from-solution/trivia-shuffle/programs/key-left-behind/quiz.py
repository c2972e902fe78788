import random
questions = ["Which planet is the largest?\nA: Mars\nB: Jupiter\nC: Venus\nD: Saturn",
             "What is the capital of Canada?\nA: Toronto\nB: Vancouver\nC: Ottawa\nD: Montreal",
             "How many bits are in a byte?\nA: 8\nB: 4\nC: 16\nD: 2",
             "Which ocean is the deepest?\nA: Atlantic\nB: Indian\nC: Arctic\nD: Pacific",
             "Which metal has the symbol Fe?\nA: Lead\nB: Iron\nC: Gold\nD: Tin"]
answers = ["B", "C", "A", "D", "B"]
random.shuffle(questions)
score = 0
for i in range(len(questions) - 1):
    print(questions[i])
    guess = input("Enter your answer: ")
    if guess.upper() == answers[i]:
        print("You got it!")
        score += 1
    else:
        print("Incorrect, it was", answers[i])
print("Your score:", score, "out of 5")
