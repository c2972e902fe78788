#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main()
{
  int w,h;
  float x,y,dist;
  srand(time(NULL));
  printf("Width?: "); scanf("%d",&w);
  printf("Height?: "); scanf("%d",&h);
  x = rand()%(w+1) - w/2.0;
  y = rand()%(h+1) - h/2.0;
  dist = x*x + y*y;
  printf("The point is %.2f, %.2f\nThe distance is %.2f\n",x,y,dist);
  return 0;
}
