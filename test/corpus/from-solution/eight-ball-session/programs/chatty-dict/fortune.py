import random

fortunes = {0:"It is certain!", 1:"Signs point to yes!", 2:"Ask again later...", 3:"Cannot predict now...", 4:"My sources say no :(", 5:"Very doubtful :("}
patter = ["Hmmmm let me see", "Ooh good one", "The mist is clearing"]

def main():
    num = 0
    print("hello and welcome to my fortune teller!")
    while 1:
        print("")
        print("what is ur question? (quit = exit)")
        x = input()
        if x.strip().lower() == "quit":
            print("ok! you had " + str(num) + " questions answered")
            return
        if not x.endswith("?"):
            print("i need a real question, with a question mark")
        else:
            print(random.choice(patter))
            print(fortunes[int(random.random()*6)])
            num += 1
            print("(" + str(num) + " so far)")
main()
