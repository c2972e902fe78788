public class Guess {
    public static void main(String[] args) {
        System.out.println("I have picked a number from 1 to 100. You have 7 tries.");
        // TODO: ask for guesses
    }
}
