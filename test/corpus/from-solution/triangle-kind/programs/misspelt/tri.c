#include <stdio.h>

int main() {
    int s1, s2, s3, same = 0;
    printf("enter the 3 sides, press enter after each\n");
    scanf("%d %d %d", &s1, &s2, &s3);
    if (s1 == s2) same++;
    if (s2 == s3) same++;
    if (s1 == s3) same++;
    if (!(s1 < s2 + s3 && s2 < s1 + s3 && s3 < s1 + s2)) printf("thats not a triangle\n");
    else if (same == 3) printf("its a equilatoral triangle\n");
    else if (same == 1) printf("its a isoceles triangle\n");
    else printf("its a scalene triangle\n");
    return 0;
}
