import java.util.*;
public class Project6{
public static void main(String[]args){
Scanner s=new Scanner(System.in);
Cannon[]c=new Cannon[5];Target[]t=new Target[5];
System.out.print("Project 6-Target Practice,Part II");
boolean go=true;
while(go){
System.out.print("Command(add,fire,exit)?");
String w=s.next();
if(w.equalsIgnoreCase("exit")){System.exit(0);}
if(w.equalsIgnoreCase("add")){
System.out.print("(cannon,target)?");
String k=s.next();
if(k.equals("cannon")&&Cannon.num>=5)System.out.println("Error:already have5cannons");
else if(k.equals("target")&&Target.num>=5)System.out.println("Error:already have5targets");
else if(k.equals("cannon")){
System.out.print("Enter coordinate for new cannon"+Cannon.num+":");
Cannon n=new Cannon(s);c[n.id]=n;System.out.print(n);}
else if(k.equals("target")){Target n=new Target(s);t[n.id]=n;System.out.print(n);}
else System.out.println("Error:can not add");
}else if(w.equalsIgnoreCase("fire")){
System.out.print("Which cannon?");
int i=s.nextInt();
if(i>-1&&i<Cannon.num){
if(c[i].shots>0){
System.out.print("Firing cannon"+i+":"+"Bearing?");
double b=Math.toRadians(s.nextDouble());
System.out.print("Declination?");
double d=Math.toRadians(s.nextDouble());
double r=50*50*2*Math.sin(d)*Math.cos(d)/9.8;
Point p=new Point();
p.x=(int)(c[i].p.x+r*Math.cos(b));p.y=(int)(c[i].p.y+r*Math.sin(b));
c[i].shots--;
System.out.print("Impact at"+p);
for(int j=0;j<Target.num;j++)t[j].test(p);
}else System.out.println("no shots left");
}else System.out.println("Error:invalid cannon number");
}else System.out.println("Error:unknown command");
int e=0,h=0;
System.out.print("\nCannon status:");
for(int j=0;j<Cannon.num;j++){System.out.print(c[j]);if(c[j].shots==0)e++;}
System.out.print("\nTarget status:");
for(int j=0;j<Target.num;j++){System.out.print(t[j]);if(t[j].hit)h++;}
System.out.println();
if(h>0&&h==Target.num){System.out.print("All targets hit.Well done!");go=false;}
else if(e>0&&e==Cannon.num){System.out.print("game over");go=false;}
}}}
