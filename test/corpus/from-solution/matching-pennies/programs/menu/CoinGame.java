import java.util.Scanner;
public class CoinGame {
  static int human=4, robot=4, count=0;
  static void play(String call){
    String coin = Math.round(Math.random())==1 ? "Heads" : "Tails";
    count++;
    System.out.println("You chose: "+call+"\nComputer flipped: "+coin);
    int d = call.equals(coin) ? 1 : -1;
    human+=d; robot-=d;
    System.out.println(d>0 ? "You won this round!" : "Computer won this round!");
    System.out.println("Your pennys: "+human+"\nComputers pennys: "+robot);
  }
  public static void main(String[] args){
    Scanner scan=new Scanner(System.in);
    boolean done=false;
    while(!done && human>0 && robot>0){
      System.out.println("\nH) Heads\nT) Tails\nQ) Quit\nEnter your choice:");
      switch(scan.nextLine().toLowerCase()){
        case "h": play("Heads"); break;
        case "t": play("Tails"); break;
        case "q": done=true; break;
        default: System.out.println("ERROR: please enter H, T or Q");
      }
    }
    System.out.println("GAME OVER\nNumber of rounds: "+count);
    if(human>robot) System.out.println("Congradulations, you have the most pennys");
    else if(human<robot) System.out.println("The computer has the most pennys");
    else System.out.println("Nobody wins, its a tie");
  }
}
