import java.util.Scanner;
public class Escape
{
  static int left=40, lamp=8, life=6, t=0;

  public static int rnd(int min, int max){
    return (int)(Math.random()*(max-min+1)+min);
  }
  public static void main(String[] args)
  {
    Scanner s = new Scanner(System.in);
    char c = ' ';
    while(left>0 && lamp>0 && life>0 && c!='q')
    {
      System.out.println("Turn "+(t+1)+": "+left+"m left, "+lamp+" oil, "+life+" life");
      System.out.print("walk, run, search or quit (first letter): ");
      c = s.next().charAt(0);
      switch(c){
        case 'w': case 'W':
          int a=rnd(3,6);
          System.out.println("Went "+a+"m");
          left=left-a; lamp--; t++;
          break;
        case 'r': case 'R':
          int b=rnd(6,10);
          System.out.println("Went "+b+"m");
          left=left-b; lamp--; t++;
          int luck=rnd(1,3);
          System.out.println("(luck roll "+luck+")");
          if(luck==1){
            int h=rnd(2,4);
            life=life-h;
            System.out.println("Hit by rocks, lost "+h+" life");
          }
          break;
        case 's': case 'S':
          if(Math.random()>=0.5){
            lamp=lamp+3;
            System.out.println("Got 3 more oil");
          }else{
            System.out.println("No luck");
          }
          lamp--; t++;
          break;
        case 'q':
          break;
        default:
          System.out.println("Not a choice");
      }
    }
    System.out.println("Number of turns was "+t);
    if(c=='q') System.out.println("You gave up");
    else if(life<=0) System.out.println("You collapsed, you loose");
    else if(left<=0) System.out.println("You made it out, you win");
    else System.out.println("Out of oil, its dark, you loose");
  }
}
