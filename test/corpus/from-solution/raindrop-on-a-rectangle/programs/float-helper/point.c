#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#include <time.h>

float randf(float min,float max){
    return min + ((float)rand()/RAND_MAX)*(max-min);
}
int main(){
    float w,h,x,y;
    srand(time(0));
    printf("enter width and then height\n");
    scanf("%f %f",&w,&h);
    x=randf(-w/2,w/2);
    y=randf(-h/2,h/2);
    printf("x=%f y=%f\n",x,y);
    printf("d=%f\n",sqrt(x*x+y*y));
    return 0;
}
