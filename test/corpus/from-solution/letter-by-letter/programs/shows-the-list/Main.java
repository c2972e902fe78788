import java.util.*;
public class Main {
  public static void main(String[] args) {
    List<String> bank = Arrays.asList("planet","plants","pencil","pepper","garden","garlic");
    Scanner input = new Scanner(System.in);
    System.out.println("*** MYSTERY WORD ***");
    System.out.println("Possible words: " + bank);
    String w = bank.get((int)(Math.random()*bank.size()));
    for (int t = 0; t < 4; t++) {
      System.out.println();
      System.out.println("Clue: " + w.substring(0,t+1) + "------".substring(t+1));
      System.out.println("Guess for " + (40-t*10) + " points:");
      if (input.next().equalsIgnoreCase(w)) {
        System.out.println("Thats right, you win!");
        System.out.println("SCORE: " + (40-t*10));
        return;
      }
      System.out.println("Thats wrong");
    }
    System.out.println("SCORE: 0");
    System.out.println("The answer was " + w);
  }
}
