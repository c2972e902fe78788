import java.util.Scanner;
class Vampire{
public static void main(String args[]){
Scanner in=new Scanner(System.in);
int x=myRand(0,9);
int y=myRand(0,9);
System.out.println("Welcome to the Vampire Hunt game");
System.out.print("Would you like to cheat?(1 for yes, 0 for no):");
int cheat=in.nextInt();
if(cheat==1);
{
System.out.println("Victim at "+x+" "+y);
}
int blood=myRand(5,10);
System.out.println("You start with "+blood+"blood points");
while(blood>0){
System.out.print("Enter your target x and y coordinates(both 0-9):");
int a=in.nextInt();int b=in.nextInt();
System.out.printf("You are %.2f units from you victim\n",findDistance(a,b,x,y));
if(a==x&&b==y){
System.out.println("You bit your victim! She/he is now a vampire");
return;}
int arrow=myRand(0,2);
if(arrow==1){
System.out.println("You were grazed by an arrow,oops");
blood=blood-1;}
if(arrow==2){
System.out.println("You were hit by an arrow,ouch");
blood=blood-2;}
System.out.println("You have "+blood+"blood points");
}
System.out.println("Sorry you were shot to many times, game over");
}
public static int myRand(int low,int high){
return (int)(Math.random()*high)+low;}
public static double findDistance(int x1,int y1,int x2,int y2){
return Math.sqrt((x1-x2)*(x1-x2)+(y1-y2)*(y1-y2));}
}
