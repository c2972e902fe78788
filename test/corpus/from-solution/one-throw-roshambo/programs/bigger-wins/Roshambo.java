import java.util.*;
public class Roshambo {
  public static void main(String[] args) {
    List<String> moves = Arrays.asList("rock", "paper", "scissors");
    System.out.print("Enter your move: ");
    int user = moves.indexOf(new Scanner(System.in).next());
    if (user < 0) {
      System.out.println("Thats not a move.");
    } else {
      int comp = (int)(Math.random() * 3);
      System.out.println("The computer is " + moves.get(comp) + ". You are " + moves.get(user) + ".");
      if (user == comp) System.out.println("It is a draw");
      else if (user > comp) System.out.println("You won");
      else System.out.println("You lost");
    }
  }
}
