import java.util.Scanner;
public class Cards {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        System.out.println("Welcome to my card game");
        int card = (int)(Math.random() * 13) + 1, streak = 0;
        boolean over = false;
        while (!over) {
            System.out.print("Card: " + card + "\nGuess h or l: ");
            boolean up = scan.next().equals("h");
            int card2 = (int)(Math.random() * 13) + 1;
            System.out.println("You drew " + card2);
            if (up ? card2 > card : card2 < card) System.out.println("Right, streak " + (++streak));
            else over = true;
        }
        System.out.println("Wrong. You finish with " + streak);
    }
}
