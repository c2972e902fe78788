#include <stdio.h>

int main()
{
    float num1, num2;
    int result = 0;
    char oper, ans = 'y';
    while (ans == 'y')
    {
        printf("First number? ");
        scanf("%f", &num1);
        printf("Operator? ");
        scanf(" %c", &oper);
        printf("Second number? ");
        scanf("%f", &num2);
        if (oper == '+') result = num1 + num2;
        else if (oper == '-') result = num2 - num1;
        else if (oper == '*') result = num1 * num2;
        else if (num2 == 0)
        {
            printf("Error, divide by zero\n");
            break;
        }
        else result = num1 / num2;
        printf("Result is %d\n", result);
        printf("Again (y/n)? ");
        scanf(" %c", &ans);
    }
    printf("Program ended\n");
    return 0;
}
