#include <stdio.h>
int main() {
    int a,b,c;
    printf("Three sides: ");
    scanf("%d %d %d",&a,&b,&c);
    if (a+b<=c || a+c<=b || b+c<=a)
        printf("impossible\n");
    else if (a==b==c)
        printf("equilateral\n");
    else if (a==b || a==c || b==c)
        printf("isosceles\n");
    else
        printf("scalene\n");
}
