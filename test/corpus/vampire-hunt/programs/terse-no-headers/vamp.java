import java.util.*;
public class vamp{
static int myRand(int a,int b){return (int)Math.round(Math.random()*(b-a+1)-0.5)+a;}
static double findDistance(int a,int b,int c,int d){return Math.pow((a-c)*(a-c)+(b-d)*(b-d),.5);}
public static void main(String[] z){
Scanner s=new Scanner(System.in);
int x=myRand(0,9),y=myRand(0,9);
System.out.print("cheat? 1/0 ");
if(s.nextInt()==1)System.out.println("victim "+x+" "+y);
int b=myRand(5,10);
while(b>0){
System.out.print("blood="+b+"\nguess x y> ");
float d=(float)findDistance(x,y,s.nextInt(),s.nextInt());
System.out.println("distance="+d);
if(d==0){System.out.println("you bit the victim, you win");System.exit(0);}
int r=myRand(0,2);
if(r==1)System.out.println("grazed");
if(r==2)System.out.println("hit");
b-=r;}
System.out.println("dead, game over");}}
