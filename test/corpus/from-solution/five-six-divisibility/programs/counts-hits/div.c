#include <stdio.h>
int main()
{
    int x,hits=0;
    printf("Number? ");
    scanf("%d",&x);
    if(x%5==0) hits++;
    if(x%6==0) hits++;

    if(hits==2) printf("both        : TRUE\n");
    else printf("both        : FALSE\n");
    if(hits>0) printf("either      : TRUE\n");
    else printf("either      : FALSE\n");
    if(hits==1) printf("only one    : TRUE\n");
    else printf("only one    : FALSE\n");
    return 0;
}
