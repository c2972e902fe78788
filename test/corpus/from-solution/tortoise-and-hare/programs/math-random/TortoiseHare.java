import java.util.*;
public class TortoiseHare {
  static int t=1,h=1;
  static void draw(){
    char[] c=new char[20]; Arrays.fill(c,'.');
    c[t-1]='T'; c[h-1]='H';
    if(t==h) c[t-1]='X';
    System.out.println(new String(c)+"   tortoise "+t+", hare "+h);
  }
  public static void main(String[] args){
    Scanner s=new Scanner(System.in);
    System.out.print("Enter t to back the tortoise or h to back the hare: ");
    char bet=s.nextLine().charAt(0);
    int clock=0;
    while(t<20 && h<20){
      double a=Math.random(), b=Math.random();
      if(a<0.2) t=Math.max(1,t-2); else if(a<0.5) t=t+1; else t=t+3;
      if(b<0.2) h=Math.max(1,h-3); else if(b<0.4) h=h+2; else if(b<0.7) h=h+6;
      t=Math.min(t,20); h=Math.min(h,20);
      clock++; draw();
    }
    System.out.println("\nThe race took "+clock+" ticks.");
    if(t==h) System.out.println("Photo finish, a tie! You lose the bet.");
    else if(t==20) System.out.println("Slow and steady, the tortoise won! You "+(bet=='t'?"win":"lose")+" the bet.");
    else System.out.println("The hare won! You "+(bet=='h'?"win":"lose")+" the bet.");
  }
}
