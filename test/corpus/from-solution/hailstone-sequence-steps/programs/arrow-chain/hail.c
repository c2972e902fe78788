#include <stdio.h>
int main()
{
    int n, c=0;
    printf("Enter a positive integer: ");
    scanf("%d",&n);
    if(n<1){
        printf("That is not a positive integer.\n");
        return 0;
    }
    while(n>1){
        printf("%d -> ",n);
        if(n%2) n=3*n+1;
        else n/=2;
        c++;
    }
    printf("1\nNumber of steps = %d\n",c);
    return 0;
}
