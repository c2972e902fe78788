def main():
    n = int(input('give me a number '))
    a = 'false'
    b = 'false'
    c = 'false'
    if n % 5 == 0 or n % 6 == 0:
        b = 'true'
        if n % 5 == 0 and n % 6 == 0:
            a = 'true'
        else:
            c = 'true'
    print()
    print('five and six both go into it ->', a)
    print('five or six goes into it ->', b)
    print('just one of them goes into it ->', c)
    print('all done!')
main()
