import java.util.Scanner;
class Card {
    int rank = (int) (Math.random() * 13) + 2;
    int suit = (int) (Math.random() * 4);
    public String toString() {
        String[] face = {"Jack", "Queen", "King", "Ace"}, s = {"Hearts", "Spades", "Clubs", "Diamonds"};
        return (rank > 10 ? face[rank - 11] : "" + rank) + " of " + s[suit];
    }
}
public class Casino {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int bank = 3;
        System.out.println("$$$ Welcome to the Casino $$$\nYou start with 3 chips.");
        boolean going = true;
        while (going) {
            Card mine = new Card(), his = new Card();
            System.out.println("You drew the " + mine + ".\nThe dealer drew the " + his + ".");
            if (mine.rank > his.rank) { bank++; System.out.println("You won a chip!"); }
            else if (mine.rank < his.rank) { bank--; System.out.println("You lost a chip."); }
            else System.out.println("Push, nobody wins.");
            System.out.println("You now have " + bank + " chips.");
            if (bank == 0) { System.out.println("Your broke! Game over."); System.exit(0); }
            System.out.println("Would you like another hand? (Y/N)");
            going = sc.nextLine().equalsIgnoreCase("y");
        }
        System.out.println("You cashed out " + bank + " chips. Come back soon!");
    }
}
