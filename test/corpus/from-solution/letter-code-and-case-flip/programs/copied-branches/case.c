#include <stdio.h>
int main()
{
    char ch;
    printf("Enter any alphabet: ");
    scanf("%c",&ch);
    if(ch>=65 && ch<=90)
    {
        printf("ASCII value of %c = %d\n",ch,ch);
        printf("Lowercase is %c\n",ch+32);
        printf("ASCII value of %c = %d\n",ch+32,ch+32);
    }
    else if(ch>=97 && ch<=122)
    {
        printf("ASCII value of %c = %d\n",ch,ch);
        printf("Uppercase is %c\n",ch-32);
        printf("ASCII value of %c = %d\n",ch-32,ch-32);
    }
    else printf("Not an alphabet!!");
    return 0;
}
