import java.util.Scanner;
public class CardLab {
  public static void main(String[] args) {
    String[] su = {"Clubs","Diamonds","Hearts","Spades"};
    String[] ra = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
    int[] deck = new int[52];
    for (int i=0;i<52;i++) deck[i]=i;
    for (int i=0;i<52;i++) { int k=(int)(Math.random()*52); int t=deck[i]; deck[i]=deck[k]; deck[k]=t; }
    Scanner scan = new Scanner(System.in);
    int pos=0, money=0, round=0;
    while (round<3) {
      round++;
      System.out.println("ROUND #"+round);
      boolean[] out = new boolean[13];
      int pot=0; boolean go=true;
      while (go) {
        int c=deck[pos++];
        System.out.println("The dealer turns over the "+ra[c%13]+" of "+su[c/13]);
        if (out[c%13]) { System.out.println("Pair!! You loose the pot of "+pot); go=false; }
        else {
          out[c%13]=true;
          pot=pot+Math.min(10,c%13+1);
          System.out.println("The pot is now "+pot);
          System.out.println("Type d to draw or b to bank");
          if (scan.nextLine().toUpperCase().equals("B")) { money=money+pot; go=false; }
        }
      }
      System.out.println("You have "+money+" in the bank\n");
    }
    if (money>=40) System.out.println("YOU WON"); else System.out.println("YOU LOST");
  }
}
