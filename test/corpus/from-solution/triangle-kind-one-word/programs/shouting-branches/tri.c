#include<stdio.h>
int main()
{
int x,y,z;
printf("ENTER THREE SIDES : ");
scanf("%d %d %d",&x,&y,&z);
if(x>=y+z) printf("IMPOSSIBLE\n");
else if(y>=x+z) printf("IMPOSSIBLE\n");
else if(z>=x+y) printf("IMPOSSIBLE\n");
else if(x==y && y==z) printf("EQUILATERAL\n");
else if(x==y) printf("ISOSCELES\n");
else if(y==z) printf("ISOSCELES\n");
else if(x==z) printf("ISOSCELES\n");
else printf("SCALENE\n");
return 0;
}
