import java.util.*;
public class vampire
{
static Scanner kb=new Scanner(System.in);
//int myRand(int low,int high) gives back a random number from low to high
static int myRand(int low,int high)
{
Random r=new Random();
return r.nextInt(high-low+1)+low;
}
//double findDistance(int x1,int y1,int x2,int y2) uses the distance formula
static double findDistance(int x1,int y1,int x2,int y2)
{
int a=x1-x2,b=y1-y2;
return Math.sqrt(a*a+b*b);
}
public static void main(String args[])
{
int bp=myRand(5,10),a=myRand(0,9),b=myRand(0,9);
System.out.print("Welcome to the vampire hunt game!");
System.out.print("Would you like to cheat?(1 for yes,0 for no)");
int c=kb.nextInt();
if(c==1)System.out.print("Victim at"+a+" "+b);
System.out.println("You start with"+bp+"blood points.");
for(;;)
{
System.out.print("Enter your target x and y coordinates(both 0-9)");
int x=kb.nextInt(),y=kb.nextInt();
System.out.print("You are"+findDistance(x,y,a,b)+"units from your victim.");
if(x==a&&y==b){System.out.print("You bit your victim!S/he is now a vampire.");break;}
int ar=myRand(0,2);
if(ar==1){bp--;System.out.print("You were grazed by an arrow,oops.");}
if(ar==2){bp-=2;System.out.print("You were hit by an arrow,ouch.");}
System.out.print("You have"+bp+"blood points.");
if(bp<=0){System.out.print("Sorry,you were shot to many times;game over");break;}
}
}
}
