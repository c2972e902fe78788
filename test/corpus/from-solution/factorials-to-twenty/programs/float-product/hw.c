#include <stdio.h>
int main()
{
    float fact = 1;  /* int was too small */
    int i;
    for (i = 1; i <= 20; i++)
    {
        fact = fact * i;
        printf("%d! = %.0f\n", i, fact);
    }
    return 0;
}
