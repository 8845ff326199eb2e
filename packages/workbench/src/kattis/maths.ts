/**
 * In Markdown and plain text, a formula is only mathematics. TeX would also let it read files and
 * redefine commands, in more ways than a list could forbid, so these lists say what it may do.
 */

const COMMANDS = new Set(
  `alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi
  rho varrho sigma varsigma tau upsilon phi varphi chi psi omega
  Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega

  lt gt le ge leq geq leqq geqq leqslant geqslant nleq ngeq ne neq ll gg approx sim simeq cong equiv propto
  prec succ preceq succeq mid nmid parallel perp not in notin ni subset subseteq subsetneq supset supseteq
  coloneqq

  times cdot div pm mp ast star circ bullet oplus ominus otimes odot cup cap sqcup setminus backslash
  land lor lnot wedge vee neg And bmod pmod mod
  sum prod int bigcup bigcap bigoplus bigotimes bigwedge bigvee limits nolimits substack
  min max arg gcd log lg ln exp sin cos tan cot arcsin arccos arctan det deg dim lim sup inf Pr
  operatorname mathop mathbin mathrel

  to gets mapsto implies impliedby iff rightarrow leftarrow uparrow downarrow leftrightarrow updownarrow
  Rightarrow Leftarrow Uparrow Downarrow Leftrightarrow longrightarrow longleftarrow Longrightarrow
  Longleftrightarrow nearrow searrow swarrow nwarrow xrightarrow xleftarrow rightsquigarrow

  dots ldots cdots vdots ddots dotsc dotsb colon infty emptyset varnothing forall exists nexists ell prime
  partial nabla angle triangle square blacksquare Box diamond top bot dagger ddagger sharp flat checkmark
  spadesuit heartsuit diamondsuit clubsuit therefore because S P

  left right middle big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr
  lfloor rfloor lceil rceil langle rangle lbrace rbrace lbrack rbrack vert Vert lvert rvert lVert rVert
  frac dfrac tfrac cfrac over binom dbinom tbinom choose atop sqrt
  hat widehat bar overline underline tilde widetilde vec overrightarrow overleftarrow dot ddot check
  overbrace underbrace overset underset stackrel boxed

  text textrm textbf textit texttt textsf textnormal emph mbox textbackslash textasciitilde textunderscore
  mathrm mathbf mathit mathtt mathsf mathbb mathcal mathfrak mathscr boldsymbol rm bf it tt sf cal
  color textcolor displaystyle textstyle scriptstyle scriptscriptstyle
  tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge
  quad qquad space enspace thinspace hspace phantom hphantom vphantom hline cr tag`.split(/\s+/),
);

const ENVIRONMENT =
  /\\(begin|end)\s*\{([pbBvV]?matrix|smallmatrix|cases|array|aligned|gathered|split)\}/g;
const SIGNS = /^[{}|_#%&$,:;!>\\\s'"`^~.=]$/;

/** Whether TeX could do nothing with this but typeset it. */
export function isPlainMaths(tex: string): boolean {
  // "^^" spells a character by its code, the backslash among them.
  if (tex.includes("^^")) return false;
  const commands = tex.replace(ENVIRONMENT, " ").matchAll(/\\([a-zA-Z]+|.|$)/gs);
  return [...commands].every(([, name]) => COMMANDS.has(name) || SIGNS.test(name));
}
